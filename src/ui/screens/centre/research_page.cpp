#include "ui/art/emblems.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/centre/queue_panel.hpp"
#include "ui/screens/centre/research_tree.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/guide/control_ids.hpp"
#include "ui/screens/management/research_topics.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

WorkQueue queueOfTopics(const Management& management) {
    const campaign::Science& science = management.science();
    WorkQueue queue{tr("At the pace of {pace} scientists", {{"pace", showDecimal(science.pace, 1)}}),
                    tr("The scientists have nothing to work on. Start a topic from the list."), palette::science};
    for (const auto& [topic, finishes] : science.queue) {
        queue.entries.push_back({mainGainOf(*topic, management.rules()).picture, shownName(*topic),
                                 std::ranges::find(science.topics, topic, &campaign::TopicView::topic)->done, finishes,
                                 science.pace > 0 ? tr("Waits for a specimen") : tr("No scientists"),
                                 campaign::QueueResearch{topic, true}, campaign::DropResearch{topic}});
    }
    return queue;
}

TableRow rowOfTopic(const campaign::TopicView& topic, const Management& management) {
    const campaign::Science& science = management.science();
    const bool open = topic.status == campaign::TopicStatus::Open;
    const MainGain gain = mainGainOf(*topic.topic, management.rules());
    const bool isObjective = topic.topic == science.objective;
    const bool starts = open && !management.view().researching;
    const Text obstacle =
        topic.status == campaign::TopicStatus::Lacking ? tr("Lacks a specimen") : tr("Waits for a topic");
    const TableCell ready = isObjective ? TableCell{.text = tr("Your objective"), .colour = palette::accent}
                                        : TableCell{trc("topic", "Open")};
    return {.cells = {{.text = shownName(*topic.topic),
                       .colour = open ? palette::text : palette::muted,
                       .icon = open ? gain.picture : emblems::lock,
                       .tint = open ? palette::science : palette::muted},
                      {.text = gain.name, .colour = palette::muted},
                      open ? ready : TableCell{.text = obstacle, .colour = palette::muted},
                      {timeToFinish(topic, science), inDays(topic.topic->work) * (1 - topic.done)}},
            .action = Button{.label = starts ? trc("verb", "Start") : trc("verb", "Queue"),
                             .emphasis = starts && isObjective ? Emphasis::Primary : Emphasis::Normal,
                             .refusal = management.refusal(campaign::QueueResearch{topic.topic})}};
}

class ResearchPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        for (const auto topic : {management().view().researching, management().science().objective}) {
            const bool inSight = management().science().statusOf(topic) != campaign::TopicStatus::Hidden;
            selected_ = !selected_ && inSight ? topic : selected_;
        }
        const Rect details = area.takeRight(detailsWidth, panelGap);
        Rect line = area.takeTop(32, space::small);
        showsTree_ = takeTabs(ui, line, std::array{tr("Topics"), trc("research", "Tree")}, showsTree_ ? 1 : 0) == 1;
        if (showsTree_) {
            tree_.takeZoomButtons(ui, line);
            label(ui, line.inset(space::small, 0), tr("Drag to move. Select a topic to see all that it needs."),
                  {Type::Small, palette::muted, Align::Right});
            const auto clicked = tree_.show(ui, panel(ui, area, 12), management().science(), selected_);
            selected_ = clicked ? clicked : selected_;
        } else {
            takeQueue(ui, area, management(), queueOfTopics(management()), queue_);
            showTopics(ui, panel(ui, area));
        }
        showDetails(ui, panel(ui, details));
    }

    void navigateTo(const Destination& destination) override {
        selected_ = destination.topic ? destination.topic : selected_;
    }

private:
    void showTopics(Ui& ui, Rect body) {
        const std::array<Column, 5> columns{
            {{tr("Topic")},
             {trc("column", "Brings"), 150, Align::Left, tr("The chief gain. Select a topic for all of them.")},
             {trc("column", "State"), 124, Align::Left, tr("One that waits can be queued all the same.")},
             {trc("figure", "Takes"), 66, Align::Right, tr("By itself, at the present pace.")},
             {Text(), 72}}};
        const std::vector<campaign::TopicView> topics = topicsToChoose(management().science());
        std::vector<TableRow> rows;
        for (const campaign::TopicView& topic : topics) {
            selected_ = selected_ ? selected_ : topic.topic;
            rows.push_back(rowOfTopic(topic, management()));
            rows.back().selected = topic.topic == selected_;
        }
        if (!rows.empty() && std::ranges::none_of(rows, &TableRow::selected) && ui.takeKey(SDLK_DOWN)) {
            selected_ = topics.front().topic;
        }
        const auto answer = table_.show(ui, body, fitColumns(ui, body.w, columns, rows), rows,
                                        tr("No other topic is in sight. Salvage and captives will bring more."));
        fillSpareRoom(ui, Table::spareRoom(body, rows.size()), "facility-laboratory");
        if (const auto index = answer.acted ? answer.acted : answer.chosen) {
            selected_ = topics[*index].topic;
        }
        if (answer.acted) {
            management().submit(campaign::QueueResearch{selected_});
        }
    }

    void showDetails(Ui& ui, Rect body) {
        if (!selected_) {
            return;
        }
        if (!management().science().knows(selected_)) {
            const Rect foot = body.takeBottom(space::control, panelGap);
            management().order(ui, foot.column(0, 2, 6),
                               {.label = tr("Do first"), .tip = tr("Ahead of the rest of the queue.")},
                               campaign::QueueResearch{selected_, true});
            management().order(ui, foot.column(1, 2, 6),
                               {.label = tr("Add to queue"),
                                .emphasis = Emphasis::Primary,
                                .key = SDLK_RETURN,
                                .id = guided::addToQueue},
                               campaign::QueueResearch{selected_});
        }
        article_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, articleOn(*selected_, management())); });
    }

    bool showsTree_ = false;
    Ref<rules::TopicRule> selected_;
    ResearchTree tree_;
    Table table_;
    Scroller queue_;
    Scroller article_;
};

} // namespace

std::unique_ptr<Page> makeResearchPage(Management& management) {
    return std::make_unique<ResearchPage>(management);
}

} // namespace lw::ui
