#include "ui/art/pictures.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/centre/queue_panel.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/articles.hpp"
#include "ui/screens/management/order_dialog.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

Text timeToMake(Duration work, double pace) {
    return pace > 0 ? showSpan(scaled(work, 1 / pace)) : trc("time needed", "Never");
}

WorkQueue queueOfJobs(const campaign::BaseInventory& base) {
    const campaign::StaffView& engineers = base.staff[rules::Staff::Engineer];
    WorkQueue queue{trn("{count} engineer", "{count} engineers", engineers.present),
                    engineers.benches > 0 ? tr("Nothing is being made.") : tr("This base has no workshop."),
                    palette::ember};
    for (const campaign::JobView& job : base.jobs) {
        queue.entries.push_back({pictureOf(*job.project),
                                 trn("{project}, {made} of {count} made", "{project}, {made} of {count} made",
                                     job.count, {{"project", shownName(*job.project)}, {"made", job.made}}),
                                 job.done, job.finishes, tr("No engineers"), campaign::HurryJob{base.id, job.id},
                                 campaign::CancelJob{base.id, job.id}});
    }
    return queue;
}

OrderForm formToMake(const Management& management, const rules::ProjectRule& project) {
    const campaign::BaseInventory& base = management.base();
    const auto terms = [&management, &project](int count) {
        const double pace = management.base().staff[rules::Staff::Engineer].pace;
        std::vector<Statistic> figures{
            {trc("figure", "Takes"), timeToMake(project.work * count, pace), tr("Once its turn has come.")}};
        for (const auto& [item, each] : project.parts) {
            const int held = management.base().stockOf(item);
            figures.push_back({shownName(*item), formatOutOf(each * count, held),
                               tr("Needed, of what this base holds."),
                               each * count > held ? palette::warning : palette::text});
        }
        return figures;
    };
    return {.title = tr("Make: {project}", {{"project", shownName(project)}}),
            .verb = trc("verb", "Make"),
            .command = [here = base.id,
                        &project](int count, auto /*to*/) { return campaign::QueueManufacture{here, project, count}; },
            .terms = terms};
}

TableRow rowOfProject(const Management& management, const rules::ProjectRule& project) {
    const campaign::BaseInventory& base = management.base();
    const int held = project.item ? base.stockOf(project.item) : 0;
    return {.cells = {{.text = shownName(project),
                       .icon = pictureOf(project),
                       .tint = project.item ? colourOf(*project.item) : palette::accent},
                      {held > 0 ? showDigits(held) : Text(), held},
                      {showMoney(project.cost), static_cast<double>(project.cost.dollars)},
                      {timeToMake(project.work, base.staff[rules::Staff::Engineer].pace), inDays(project.work)}},
            .action = Button{.label = trc("verb", "Make"),
                             .refusal = management.refusal(campaign::QueueManufacture{base.id, project})}};
}

class ManufacturePage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        const std::array<Column, 5> columns{
            {{trc("column", "Project")},
             {trc("column", "Held"), 52, Align::Right, tr("In this base's stores.")},
             {trc("figure", "Cost"), 96, Align::Right, tr("Of one, besides its parts.")},
             {trc("figure", "Takes"), 100, Align::Right, tr("To make one, at this base's pace.")},
             {Text(), 76}}};

        std::vector<Ref<rules::ProjectRule>> projects;
        std::vector<TableRow> rows;
        for (const rules::ProjectRule& project : management().rules().projects) {
            if (management().science().knows(project.needs)) {
                selected_ = selected_ ? selected_ : project;
                projects.emplace_back(project);
                rows.push_back(rowOfProject(management(), project));
                rows.back().selected = selected_ == Ref(project);
            }
        }
        if (selected_) {
            article_.show(ui, panel(ui, area.takeRight(detailsWidth, panelGap)),
                          [&](Rect& rest) { takeArticle(ui, rest, articleOn(*selected_)); });
        }
        takeQueue(ui, area, management(), queueOfJobs(management().base()), queue_);
        const Rect body = panel(ui, area);
        const auto answer =
            table_.show(ui, body, fitColumns(ui, body.w, columns, rows), rows,
                        tr("There is nothing to make yet. Research into what the squads bring home will give "
                           "the engineers their designs."));
        fillSpareRoom(ui, Table::spareRoom(body, rows.size()), "facility-workshop");
        if (const auto index = answer.acted ? answer.acted : answer.chosen) {
            selected_ = projects[*index];
        }
        if (answer.acted) {
            ui.screens().open<OrderDialog>(management(), formToMake(management(), *selected_));
        }
    }

    void navigateTo(const Destination& destination) override {
        for (const rules::ProjectRule& project : management().rules().projects) {
            const bool makesIt = destination.item && project.item == destination.item;
            selected_ = makesIt && management().science().knows(project.needs) ? project : selected_;
        }
    }

private:
    Ref<rules::ProjectRule> selected_;
    Table table_;
    Scroller queue_;
    Scroller article_;
};

} // namespace

std::unique_ptr<Page> makeManufacturePage(Management& management) {
    return std::make_unique<ManufacturePage>(management);
}

} // namespace lw::ui
