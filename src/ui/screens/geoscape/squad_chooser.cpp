#include "ui/screens/geoscape/squad_chooser.hpp"

#include "ui/art/emblems.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/people.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

TableCell conditionOf(const campaign::SoldierView& soldier, const campaign::PersonView& person) {
    if (person.grievesUntil) {
        return {trc("soldier", "Grieving"), 2, palette::danger};
    }
    if (soldier.tired) {
        return {trc("soldier", "Tired"), soldier.fatigue, palette::warning};
    }
    return {soldier.fatigue > 0 ? trc("soldier", "Nearly rested") : trc("soldier", "Rested"), soldier.fatigue,
            palette::muted};
}

} // namespace

bool takeSquadStrip(Ui& ui, Rect& area, std::span<const geoscape::SoldierId> squad, const campaign::People& people,
                    const Text& refusal) {
    Rect line = area.takeTop(squadStripHeight - space::tiny, space::tiny).inset(-space::tiny, 0);
    const bool clicked =
        row(ui, line, {.label = tr("Change squad"), .tip = tr("Choose who goes."), .refusal = refusal});
    line = line.inset(space::tiny);
    icon(ui, emblems::pencil, line.takeRight(20, space::tiny).centre(), 16,
         refusal.empty() ? palette::accent : palette::line);
    const float side =
        std::floor(std::min(smallFace, line.w / static_cast<float>(std::max<std::size_t>(squad.size(), 1)) - 1));
    for (const geoscape::SoldierId id : squad) {
        face(ui, Rect::around(line.takeLeft(side, 1).centre(), side, side), sitterOf(*findById(people.serving, id)));
    }
    return clicked;
}

SquadChooser::SquadChooser(campaign::BaseInventory base, campaign::People people,
                           std::vector<geoscape::SoldierId> present, int seats,
                           std::vector<geoscape::SoldierId>& chosen)
    : base_(std::move(base)), people_(std::move(people)), squad_(std::move(present)), seats_(seats), chosen_(chosen) {
    std::erase_if(base_.soldiers, [](const campaign::SoldierView& soldier) { return soldier.fitAt || soldier.aboard; });
}

TableRow SquadChooser::rowOf(Ui& ui, const campaign::SoldierView& soldier) const {
    const campaign::PersonView& person = *findById(people_.serving, soldier.id);
    const bool goes = std::ranges::count(squad_, soldier.id) > 0;
    const Text staying =
        soldier.posting == geoscape::Posting::Garrison ? trc("posting", "Garrison") : trc("soldier", "Stays");
    TableRow line{
        .cells = {{.text = verbatim(person.persona.nickname.empty() ? soldier.name : person.persona.nickname),
                   .colour = goes ? palette::text : palette::muted,
                   .picture = [&ui, &person](Rect place) { face(ui, place, sitterOf(person)); }},
                  {.text = goes ? trc("soldier", "Goes") : staying, .colour = goes ? palette::good : palette::muted},
                  {roleName(soldier.role)},
                  {soldier.rank ? shownName(*soldier.rank) : Text(), soldier.experience, palette::muted}},
        .tip = describeQualities(person.qualities)};
    for (const rules::Skill skill : allOf<rules::Skill>()) {
        line.cells.push_back({showDecimal(100 * person.form[skill], 0), person.form[skill],
                              person.form[skill] < person.skills[skill] - 0.05 ? palette::warning : palette::text});
    }

    line.cells.push_back(conditionOf(soldier, person));
    std::vector<Text> friends;
    std::ranges::transform(person.friends, std::back_inserter(friends),
                           [](const auto& mate) { return verbatim(mate.name.substr(mate.name.rfind(' ') + 1)); });
    line.cells.push_back({.text = joined(friends, ", "), .colour = palette::muted});
    return line;
}

Text SquadChooser::refusal() const {
    if (std::ssize(squad_) > seats_) {
        return tr("There are not enough seats for them all.");
    }
    return squad_.empty() ? tr("Somebody has to go.") : Text();
}

void SquadChooser::show(Ui& ui) {
    const Text today = tr("Today, with rank, fatigue and grief.");
    const std::array<Column, 9> columns{
        {{tr("Name")},
         {tr("Squad"), 56, Align::Left, tr("Click a soldier to change it.")},
         {tr("Role"), 56},
         {tr("Rank"), 78, Align::Left, tr("Point at a name to read its perks and traits.")},
         {skillName(rules::Skill::Aim), 36, Align::Right, today},
         {skillName(rules::Skill::Nerve), 48, Align::Right, today},
         {skillName(rules::Skill::Stealth), 62, Align::Right, today},

         {trc("of a soldier", "Condition"), 110, Align::Right, tr("Battles tire, and only days at home mend it.")},
         {tr("Bonds"), 0, Align::Left, tr("Friends steady each other.")}}};
    Rect body = frame(ui, tr("Change squad"), 980, 540);
    Rect foot = body.takeBottom(space::control, space::medium);
    std::vector<TableRow> rows;
    std::ranges::transform(base_.soldiers, std::back_inserter(rows),
                           [&](const campaign::SoldierView& soldier) { return rowOf(ui, soldier); });
    if (const auto clicked = table_.show(ui, body, fitColumns(ui, body.w, columns, rows), rows).chosen;
        clicked && std::erase(squad_, base_.soldiers[*clicked].id) == 0) {
        squad_.push_back(base_.soldiers[*clicked].id);
    }
    if (takeButton(ui, foot,
                   {.label = tr("Done"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .refusal = refusal()})) {
        chosen_ = squad_;
        ui.screens().close();
    }
    if (takeButton(ui, foot,
                   {.label = tr("Let the base pick"),
                    .tip = tr("The rested before the tired, and the first team before the reserves.")})) {
        chosen_.clear();
        ui.screens().close();
    }
    ui.touch(foot, {.tip = tr("A vehicle takes seats too.")});
    label(ui, foot,
          trn("{count} of {seats} seats is filled.", "{count} of {seats} seats are filled.", std::ssize(squad_),
              {{"seats", seats_}}),
          {Type::Body, std::ssize(squad_) == seats_ ? palette::muted : palette::warning});
}

} // namespace lw::ui
