#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/hiring_dialog.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/centre/soldier_card.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/people.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/deliveries.hpp"
#include "ui/screens/management/squad_needs.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"

#include <ranges>

namespace lw::ui {
namespace {

void takePrisoners(Ui& ui, Rect& area, const Management& management) {
    std::vector<const campaign::PersonView*> held;
    for (const campaign::PersonView& person : management.people().serving) {
        if (person.takenAt) {
            held.push_back(&person);
        }
    }
    if (held.empty()) {
        return;
    }
    Rect line = area.takeBottom(smallFace, space::small);
    const Text caption = tr("Held by the aliens");
    label(ui, line.takeLeft(textWidth(ui, caption, Type::SmallStrong) + 1, 12), caption,
          {Type::SmallStrong, palette::danger});
    for (const campaign::PersonView* person :
         held | std::views::take(static_cast<int>(line.w / (smallFace + space::tiny)))) {
        const Rect place = line.takeLeft(smallFace, space::tiny);
        const Duration left = *person->takenAt + management.rules().people.soldiering.heldFor - management.view().now;
        ui.touch(place, {.tip = tr("{soldier} was taken on {date}, and may last {days} more. Any UFO that comes down "
                                   "may have the prisoner aboard.",
                                   {{"soldier", verbatim(person->name)},
                                    {"date", showDate(*person->takenAt)},
                                    {"days", formatDays(std::max(left, Duration{}))}})});
        face(ui, place, sitterOf(*person));
    }
}

TableRow rowOfSoldier(Ui& ui, const campaign::SoldierView& soldier, const Management& management) {
    const auto skill = [](double value) { return TableCell{showDecimal(100 * value, 0), value}; };
    const auto [status, colour] = statusOfSoldier(soldier, management.view().now);
    const campaign::PersonView& person = *findById(management.people().serving, soldier.id);
    const bool hasChoice = person.perksSettled < person.qualities.perks.size();
    return {.cells = {{.text = verbatim(person.persona.nickname.empty() ? soldier.name : person.persona.nickname),
                       .picture = [&ui, &person](Rect place) { face(ui, place, sitterOf(person)); }},
                      {rankName(management.rules(), soldier.experience), soldier.experience,
                       hasChoice ? palette::good : palette::muted},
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
             {tr("Rank"), 78, Align::Left,
              tr("It comes with battles and kills, and adds nerve and a perk. While it is green, the perk can be "
                 "changed.")},
             {tr("Role"), 52, Align::Left, tr("It decides the loadout, and the part in the plan.")},
             {trc("figure", "Aim"), 32, Align::Right, tr("Out of 100, without gear.")},
             {trc("figure", "Nerve"), 48, Align::Right, tr("Out of 100, without gear.")},
             {tr("Stealth"), 62, Align::Right, tr("Out of 100, without gear.")},
             {trc("column", "Duty"), 132, Align::Right,
              tr("The first team boards before the reserves, veterans before recruits, and the tired last.")}}};
        const auto& soldiers = management().base().soldiers;
        if (!soldiers.empty() && !findById(soldiers, selected_)) {
            selected_ = soldiers.front().id;
        }
        const Rect details = area.takeRight(soldiers.empty() ? 0 : detailsWidth, soldiers.empty() ? 0 : panelGap);
        takeDeliveries(ui, area, management(), deliveries_);
        Rect body = panel(ui, area);
        takeHead(ui, body);
        takePrisoners(ui, body, management());
        std::vector<TableRow> rows;
        for (const campaign::SoldierView& soldier : soldiers) {
            rows.push_back(rowOfSoldier(ui, soldier, management()));
            rows.back().selected = soldier.id == selected_;
        }
        const auto answer = table_.show(ui, body, fitColumns(ui, body.w, columns, rows), rows,
                                        tr("None yet. A base with no soldiers falls without a fight."));
        fillSpareRoom(ui, Table::spareRoom(body, rows.size()), "facility-range");
        selected_ = answer.chosen ? soldiers[*answer.chosen].id : selected_;
        if (!soldiers.empty()) {
            showSoldierCard(ui, details, management(), *findById(soldiers, selected_), card_);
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
            ui.screens().open<HiringDialog>(management());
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
    SoldierCardState card_;
    Scroller deliveries_;
};

} // namespace

std::unique_ptr<Page> makeSoldiersPage(Management& management) {
    return std::make_unique<SoldiersPage>(management);
}

} // namespace lw::ui
