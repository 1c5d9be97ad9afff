#include "ui/art/pictures.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/centre/loadout_editor.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/known_rules.hpp"
#include "ui/screens/management/wording.hpp"

namespace lw::ui {
namespace {

/// The purchases and jobs that would end a base's shortages, less what is on its way or being made.
std::vector<campaign::Command> ordersForShortages(const Management& management) {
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
        const float dutyWidth = area.column(0, countOf<rules::Role>, panelGap).w - 2 * space::medium;
        float dutyHeight = 0;
        for (const rules::Role role : allOf<rules::Role>()) {
            dutyHeight = std::max(dutyHeight, paragraphHeight(ui, dutyWidth, dutyOf(role), Type::Small));
        }
        const Rect roles = area.takeTop(loadoutHeight + 88 + dutyHeight - lineHeight(Type::Small), panelGap);
        for (const rules::Role role : allOf<rules::Role>()) {
            Rect body = panel(ui, roles.column(static_cast<int>(role), countOf<rules::Role>, panelGap));
            label(ui, body.takeTop(lineHeight(Type::Heading)), roleName(role), {Type::Heading});
            paragraph(ui, body.takeTop(dutyHeight, 14), dutyOf(role), {Type::Small, palette::muted});
            showLoadout(ui, body.inset(-space::small, 0), management(), role, management().inventory().loadouts[role],
                        [role](rules::Loadout next) { return campaign::SetRoleLoadout{role, std::move(next)}; });
        }
        showRestocking(ui, panel(ui, area.takeRight(roles.column(0, countOf<rules::Role>, panelGap).w + 80, panelGap)));
        showShortages(ui, panel(ui, area));
    }

private:
    void showRestocking(Ui& ui, Rect body) {
        const bool on = management().inventory().restocking;
        const Switch spec{.control = {.label = tr("Restock every night")},
                          .detail = tr("Each base buys what its loadouts lack, and makes what battles use up."),
                          .on = on};
        if (takeToggle(ui, body, spec, 64)) {
            management().submit(campaign::SetRestocking{!on});
        }
        paragraph(ui, body.inset(0, space::small), tr("Loadouts belong to roles, and hold in every base."),
                  {Type::Small, palette::muted});
    }

    void showShortages(Ui& ui, Rect body) {
        const campaign::BaseInventory& base = management().base();
        Rect line = takeHeading(ui, body, tr("Shortages at {base}", {{"base", verbatim(base.name)}}));
        if (base.shortages.empty()) {
            takeParagraph(ui, body, tr("None. Every soldier at home can be fully equipped."),
                          {Type::Body, palette::muted}, 0);
            fillSpareRoom(ui, body, "facility-stores");
            return;
        }
        const std::vector<campaign::Command> orders = ordersForShortages(management());
        if (orders.empty()) {
            takeAction(ui, line,
                       {.label = tr("Order now"),
                        .refusal = tr("What is short is on its way, or can be neither bought nor made.")});
        } else {
            const Button order{.label = tr("Order now"), .emphasis = Emphasis::Primary};
            management().orderAll(ui, line.takeRight(std::max(124.0F, buttonWidth(ui, order))), order, orders);
        }
        body = body.inset(-space::small, 0);
        body.h += space::small;
        shortages_.show(ui, body, [&](Rect& rest) { takeShortages(ui, rest); });
    }

    ListEntry entryForShortage(const campaign::Shortage& shortage) const {
        const auto& [item, count, instead] = shortage;
        return {.control = {.label = withCount(shownName(*item), count),
                            .tip = isOnMarket(management(), *item) ? tr("Opens the market") : tr("Opens the workshop")},
                .icon = pictureOf(*item),
                .colour = instead ? palette::warning : palette::danger,
                .detail = instead ? tr("{substitute} instead", {{"substitute", shownName(*instead)}})
                                  : tr("They go without")};
    }

    void takeShortages(Ui& ui, Rect& rest) {
        const auto& shortages = management().base().shortages;
        std::vector<ListEntry> entries(shortages.size());
        std::ranges::transform(shortages, entries.begin(), [&](const auto& each) { return entryForShortage(each); });
        const int across = std::max(1, static_cast<int>(rest.w / widthForEntries(ui, entries, 220)));
        Rect line;
        int place = 0;
        for (const campaign::Shortage& shortage : shortages) {
            const ListEntry& spec = entries[static_cast<std::size_t>(place)];
            line = place % across == 0 ? rest.takeTop(42) : line;
            if (entry(ui, line.column(place++ % across, across), spec)) {
                const bool sold = isOnMarket(management(), *shortage.item);
                management().goTo({.tab = sold ? Tab::Supplies : Tab::Manufacture, .item = shortage.item});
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
