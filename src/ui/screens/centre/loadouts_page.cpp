#include "ui/art/pictures.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/centre/loadout_editor.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/knowledge.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

/// The purchases and jobs that would make good a base's shortages, less what is on its way or being made.
std::vector<campaign::Command> shoppingFor(const Management& management) {
    const campaign::BaseInventory& base = management.base();
    std::vector<campaign::Command> orders;
    for (const rules::ItemRule& item : management.rules().items) {
        int count = 0;
        for (const campaign::Shortage& shortage : base.shortages) {
            count += shortage.item == Ref(item) ? shortage.count : 0;
        }
        for (const campaign::DeliveryView& delivery : base.deliveries) {
            count -= delivery.item == Ref(item) ? delivery.count : 0;
        }
        for (const campaign::JobView& job : base.jobs) {
            count -= job.project->item == Ref(item) ? job.count - job.made : 0;
        }
        const auto project = std::ranges::find(management.rules().projects, Ref(item), &rules::ProjectRule::item);
        if (count > 0 && isOnMarket(management, item)) {
            orders.emplace_back(campaign::Buy{base.id, item, count});
        } else if (count > 0 && project != management.rules().projects.end()) {
            if (const campaign::QueueManufacture job{base.id, *project, count}; management.refusal(job).empty()) {
                orders.emplace_back(job);
            }
        }
    }
    return orders;
}

class LoadoutsPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        const Rect roles = area.takeTop(loadoutHeight + 88, panelGap);
        for (const rules::Role role : allOf<rules::Role>()) {
            Rect body = panel(ui, roles.column(static_cast<int>(role), countOf<rules::Role>, panelGap));
            const std::string name = capitalised(nameOf(role));
            label(ui, body.takeTop(lineHeight(Type::Heading)), name, {Type::Heading});
            label(ui, body.takeTop(lineHeight(Type::Small), 14), dutyOf(role), {Type::Small, palette::muted});
            showLoadout(ui, body.inset(-space::small, 0), management(), name, management().inventory().loadouts[role],
                        [role](rules::Loadout next) { return campaign::SetRoleLoadout{role, std::move(next)}; });
        }
        showRestocking(ui, panel(ui, area.takeRight(roles.column(0, countOf<rules::Role>, panelGap).w + 80, panelGap)));
        showShortages(ui, panel(ui, area));
    }

private:
    void showRestocking(Ui& ui, Rect body) {
        const bool on = management().inventory().restocking;
        if (toggle(ui, body.takeTop(64).inset(-space::small, 0),
                   {{.label = "Restock every night"},
                    "Each base buys what its loadouts lack, and makes what battles use up.",
                    on})) {
            management().submit(campaign::SetRestocking{!on});
        }
        paragraph(ui, body.inset(0, space::small), "Loadouts belong to roles, and hold in every base.",
                  {Type::Small, palette::muted});
    }

    void showShortages(Ui& ui, Rect body) {
        const campaign::BaseInventory& base = management().base();
        Rect line = takeHeading(ui, body, "Shortages at " + base.name);
        if (base.shortages.empty()) {
            paragraph(ui, body, "None. Every soldier at home can be fully equipped.", {Type::Body, palette::muted});
            return;
        }
        const std::vector<campaign::Command> orders = shoppingFor(management());
        if (orders.empty()) {
            takeAction(
                ui, line,
                {.label = "Order now", .refusal = "What is short is on its way, or can be neither bought nor made."});
        } else {
            management().orderAll(ui, line.takeRight(124), {.label = "Order now", .emphasis = Emphasis::Primary},
                                  orders);
        }
        body = body.inset(-space::small, 0);
        body.h += space::small;
        shortages_.show(ui, body, [&](Rect& rest) { takeShortages(ui, rest); });
    }

    void takeShortages(Ui& ui, Rect& rest) {
        const int across = static_cast<int>(rest.w / 220);
        Rect line;
        int place = 0;
        for (const auto& [item, count, instead] : management().base().shortages) {
            const bool sold = isOnMarket(management(), *item);
            const Entry spec{
                .control = {fmt::format("{} ×{}", item->name, count), sold ? "Opens the market" : "Opens the workshop"},
                .icon = pictureOf(*item),
                .colour = instead ? palette::warning : palette::danger,
                .detail = instead ? instead->name + " instead" : "They go without"};
            line = place % across == 0 ? rest.takeTop(42) : line;
            if (entry(ui, line.column(place++ % across, across), spec)) {
                management().goTo({.tab = sold ? Tab::Supplies : Tab::Manufacture, .item = item});
            }
        }
    }

    Scroller shortages_;
};

} // namespace

std::unique_ptr<Page> makeLoadoutsPage(Management& management) {
    return std::make_unique<LoadoutsPage>(management);
}

} // namespace lw::ui
