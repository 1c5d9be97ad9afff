#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/centre/soldier_card.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/deliveries.hpp"
#include "ui/screens/management/picker.hpp"
#include "ui/screens/management/squad_needs.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

std::vector<PickerOption> recruitsFor(const Management& management) {
    const rules::CampaignRules& rules = management.rules().campaign;
    std::vector<PickerOption> options;
    for (const rules::Role role : allOf<rules::Role>()) {
        const auto serving = std::ranges::count(management.base().soldiers, role, &campaign::SoldierView::role);
        Article article{icons::soldier, palette::accent, roleName(role), tr("Soldier"), {dutyOf(role)}};
        article.figures = {
            {tr("Wage a month"), showMoney(rules.soldierUpkeep), tr("Paid on the first of the month.")},
            {tr("Arrives in"), formatDays(rules.hiring), tr("A bed is kept meanwhile.")},
            {trc("figure", "Carries"), listOf(management.inventory().loadouts[role]), tr("The loadout of the role.")}};
        options.push_back({article, trn("{count} at this base", "{count} at this base", serving),
                           campaign::HireSoldier{management.base().id, role}});
    }
    return options;
}

TableRow rowOfSoldier(const campaign::SoldierView& soldier, const Management& management) {
    const auto skill = [](double value) { return TableCell{showDecimal(100 * value, 0), value}; };
    const auto [status, colour] = statusOfSoldier(soldier, management.view().now);
    return {.cells = {{verbatim(soldier.name)},
                      {rankName(management.rules(), soldier.experience), soldier.experience, palette::muted},
                      {roleName(soldier.role)},
                      skill(soldier.aim),
                      skill(soldier.nerve),
                      skill(soldier.stealth),
                      {.text = status, .colour = colour}}};
}

class SoldiersPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        const std::array<Column, 7> columns{
            {{tr("Name")},
             {tr("Rank"), 78, Align::Left, tr("It comes with battles and kills, and adds nerve.")},
             {tr("Role"), 52, Align::Left, tr("It decides the loadout, and the part in the plan.")},
             {trc("figure", "Aim"), 32, Align::Right, tr("Out of 100, without gear.")},
             {trc("figure", "Nerve"), 48, Align::Right, tr("Out of 100, without gear.")},
             {tr("Stealth"), 62, Align::Right, tr("Out of 100, without gear.")},
             {trc("column", "Duty"), 132, Align::Right,
              tr("The first team boards before the reserves, and veterans before recruits.")}}};
        const auto& soldiers = management().base().soldiers;
        if (!soldiers.empty() && !findById(soldiers, selected_)) {
            selected_ = soldiers.front().id;
        }
        const Rect details = area.takeRight(soldiers.empty() ? 0 : detailsWidth, soldiers.empty() ? 0 : panelGap);
        takeDeliveries(ui, area, management(), deliveries_);
        Rect body = panel(ui, area);
        takeHead(ui, body);
        std::vector<TableRow> rows;
        for (const campaign::SoldierView& soldier : soldiers) {
            rows.push_back(rowOfSoldier(soldier, management()));
            rows.back().selected = soldier.id == selected_;
        }
        const auto answer = table_.show(ui, body, fitColumns(ui, body.w, columns, rows), rows,
                                        tr("None yet. A base with no soldiers falls without a fight."));
        selected_ = answer.chosen ? soldiers[*answer.chosen].id : selected_;
        if (!soldiers.empty()) {
            showSoldierCard(ui, details, management(), *findById(soldiers, selected_), record_);
        }
    }

private:
    void takeHead(Ui& ui, Rect& body) {
        const campaign::BaseInventory& base = management().base();
        Rect line = takeHeading(ui, body, tr("Soldiers"),
                                joined({trn("{count} here", "{count} here", std::ssize(base.soldiers)),
                                        trn("{count} bed free", "{count} beds free", base.beds.free())},
                                       " · "),
                                tr("Soldiers, scientists and engineers all need beds."));
        if (takeAction(ui, line, {.label = tr("Hire soldier"), .icon = icons::plus})) {
            ui.screens().open<Picker>(management(), tr("Hire a soldier"), trc("verb", "Hire"),
                                      recruitsFor(management()));
        }
        std::vector<campaign::Command> hires;
        for (const rules::Role role : vacanciesAt(base, management().view())) {
            hires.emplace_back(campaign::HireSoldier{base.id, role});
        }
        const Text noNeed = emptySeatsAt(base, management().view()) > 0
                                ? tr("No seat is empty once those who are on their way have arrived.")
                                : tr("No seat is empty. Whoever is fit stands in for the wounded.");
        const Button replace{.label = tr("Replace wounded"),
                             .emphasis = Emphasis::Primary,
                             .tip = trn("Hires {count} soldier for the empty seats that no recruit is coming to fill.",
                                        "Hires {count} soldiers for the empty seats that no recruit is coming to fill.",
                                        std::ssize(hires)),
                             .refusal = hires.empty() ? noNeed : Text()};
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
