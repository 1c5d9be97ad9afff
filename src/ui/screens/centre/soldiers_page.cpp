#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/loadout_editor.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/centre/soldier_card.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/concerns.hpp"
#include "ui/screens/management/deliveries.hpp"
#include "ui/screens/management/picker.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

std::vector<Pick> recruitsFor(const Management& management) {
    const rules::CampaignRules& rules = management.rules().campaign;
    std::vector<Pick> picks;
    for (const rules::Role role : allOf<rules::Role>()) {
        const auto serving = std::ranges::count(management.base().soldiers, role, &campaign::SoldierView::role);
        Article article{icons::soldier, palette::accent, capitalised(nameOf(role)), "Soldier", {dutyOf(role)}};
        article.figures = {{"Wage a month", formatMoney(rules.soldierUpkeep), "Paid on the first of the month."},
                           {"Arrives in", formatDays(rules.hiring), "A bed is kept meanwhile."},
                           {"Carries", listOf(management.inventory().loadouts[role]), "The loadout of the role."}};
        picks.push_back(
            {article, fmt::format("{} at this base", serving), campaign::HireSoldier{management.base().id, role}});
    }
    return picks;
}

TableRow rowOfSoldier(const campaign::SoldierView& soldier, const Management& management) {
    const auto skill = [](double value) { return TableCell{fmt::format("{:.0f}", 100 * value), value}; };
    const auto [standing, colour] = standingOf(soldier, management.view().now);
    return {.cells = {{soldier.name},
                      {rankName(management.rules(), soldier.experience), soldier.experience, palette::muted},
                      {capitalised(nameOf(soldier.role))},
                      skill(soldier.aim),
                      skill(soldier.nerve),
                      skill(soldier.stealth),
                      {.text = standing, .colour = colour}}};
}

class SoldiersPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        static constexpr std::array<Column, 7> columns{
            {{"Name"},
             {"Rank", 78, Align::Left, "It comes with battles and kills, and adds nerve."},
             {"Role", 52, Align::Left, "It decides the loadout, and the part in the plan."},
             {"Aim", 32, Align::Right, "Out of 100, without gear."},
             {"Nerve", 48, Align::Right, "Out of 100, without gear."},
             {"Stealth", 62, Align::Right, "Out of 100, without gear."},
             {"Duty", 132, Align::Right, "The first team boards before the reserves, and veterans before recruits."}}};
        const auto& soldiers = management().base().soldiers;
        if (!soldiers.empty() && !findById(soldiers, selected_)) {
            selected_ = soldiers.front().id;
        }
        const Rect aside = area.takeRight(soldiers.empty() ? 0 : asideWidth, soldiers.empty() ? 0 : panelGap);
        takeDeliveries(ui, area, management(), deliveries_);
        Rect body = panel(ui, area);
        takeHead(ui, body);
        std::vector<TableRow> rows;
        for (const campaign::SoldierView& soldier : soldiers) {
            rows.push_back(rowOfSoldier(soldier, management()));
            rows.back().selected = soldier.id == selected_;
        }
        const auto answer =
            table_.show(ui, body, columns, rows, "None yet. A base with no soldiers falls without a fight.");
        selected_ = answer.chosen ? soldiers[*answer.chosen].id : selected_;
        if (!soldiers.empty()) {
            showSoldierCard(ui, aside, management(), *findById(soldiers, selected_), record_);
        }
    }

private:
    void takeHead(Ui& ui, Rect& body) {
        const campaign::BaseInventory& base = management().base();
        Rect line =
            takeHeading(ui, body, "Soldiers",
                        fmt::format("{} here · {} free", base.soldiers.size(), counted(base.beds.free(), "bed")),
                        "Soldiers, scientists and engineers all need beds.");
        if (takeAction(ui, line, {.label = "Hire soldier", .icon = icons::plus})) {
            ui.screens().open<Picker>(management(), "Hire a soldier", "Hire", recruitsFor(management()));
        }
        std::vector<campaign::Command> hires;
        for (const rules::Role role : vacanciesAt(base, management().view())) {
            hires.emplace_back(campaign::HireSoldier{base.id, role});
        }
        const char* noNeed = emptySeatsAt(base, management().view()) > 0
                                 ? "No seat is empty once those who are on their way have arrived."
                                 : "No seat is empty. Whoever is fit stands in for the wounded.";
        const Button replace{.label = "Replace wounded",
                             .emphasis = Emphasis::Primary,
                             .tip = fmt::format("Hires {} for the empty seats that no recruit is coming to fill.",
                                                counted(static_cast<int>(hires.size()), "soldier")),
                             .refusal = hires.empty() ? noNeed : ""};
        management().orderAll(ui, line.takeRight(buttonWidth(ui, replace)), replace, hires);
    }

    geoscape::SoldierId selected_;
    Table table_;
    Scroller record_;
    Scroller deliveries_;
};

} // namespace

std::unique_ptr<Page> makeSoldiersPage(Management& management) {
    return std::make_unique<SoldiersPage>(management);
}

} // namespace lw::ui
