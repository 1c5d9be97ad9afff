#include "ui/screens/battle/reports.hpp"

#include "rules/geo/item_rules.hpp"
#include "ui/battlefield/tags.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

namespace lw::ui::battlefield {
namespace {

constexpr PerEnum<rules::SiteKind, std::string_view> siteBriefings{{
    "A UFO is down. Whoever survived is hurt, and has had little time to dig in. Clear the wreck, and it is ours.",
    "A UFO has landed whole, and its crew has dug in round it. Break their positions and take the craft.",
    "Aliens are loose in the town. Find them and stop them; every minute costs lives.",
    "The aliens have built here, and mean to stay. Expect mounted guns outside, and a fight for every room.",
    "Aliens have broken into the base. Hold it: there is nowhere to fall back to.",
    "One mind wears all these peoples, and here it has taken root. Reach the great hall and kill it.",
}};

constexpr PerEnum<battle::Role, std::string_view> roleDuties{
    {"to choose the plan", "to find the enemy unseen", "to pin them with fire", "to flank them and go in"}};

struct OutcomeLook {
    std::string_view heading;
    std::string_view text;
    Colour colour;
};

constexpr PerEnum<battle::BattleOutcome, OutcomeLook> outcomeLooks{{{
    {"Victory", "The squad holds the field.", palette::good},
    {"Defeat", "The field is the enemy's.", palette::danger},
    {"Withdrawn", "The attack was called off, and the field is the enemy's.", palette::warning},
    {"Out of time", "The squad could not finish the fight, and has withdrawn.", palette::warning},
}}};

std::string groundOf(const battle::BattleView& view) {
    if (view.site == rules::SiteKind::Base) {
        return "Underground";
    }
    return view.biome == earth::Biome::Ocean ? "Shore" : inWords(view.biome);
}

void takeSection(Ui& ui, Rect& area, std::string_view caption) {
    area.takeTop(space::small);
    takeCaption(ui, area, caption);
}

void takeUnitNote(Ui& ui, Rect& area, const rules::UnitRule& unit, const battle::BattleView& view) {
    const Rect line = area.takeTop(lineHeight(Type::Strong));
    label(ui, line, unit.name, {Type::Strong, palette::danger});
    if (std::ranges::find(view.wanted, Ref(unit)) != view.wanted.end()) {
        label(ui, line, "Wanted alive", {Type::SmallStrong, palette::warning, Align::Right});
    }
    takeParagraph(ui, area, adviceOn(unit, view), {Type::Small, palette::muted}, space::tiny);
}

void takeEnemies(Ui& ui, Rect& area, const battle::BattleView& view) {
    for (const rules::GarrisonRule::Officer& officer : view.garrison->officers) {
        takeUnitNote(ui, area, *officer.unit, view);
    }
    takeUnitNote(ui, area, *view.race->trooper, view);
    if (view.garrison->everyRace) {
        takeParagraph(ui, area, "With them, some of every people that we have met.", {Type::Small}, space::tiny);
        return;
    }
    for (const rules::RaceRule::Member& specialist : view.race->specialists) {
        takeUnitNote(ui, area, *specialist.unit, view);
    }
}

/// A line under the soldier's result, if they are promoted or go to hospital.
void takePromotionAndWounds(Ui& ui, Rect& area, const geoscape::Spoils::Survivor& survivor) {
    if (!survivor.promotion && survivor.hospital == Duration{}) {
        return;
    }
    const Rect line = area.takeTop(lineHeight(Type::Small), space::tiny);
    if (survivor.promotion) {
        label(ui, line, "Promoted to " + survivor.promotion->name, {Type::Small, palette::good});
    }
    if (survivor.hospital > Duration{}) {
        ui.touch(line, {.tip = "Until the soldier can fight again. An infirmary shortens it."});
        label(ui, line, formatSpan(survivor.hospital) + " in hospital", {Type::Small, palette::warning, Align::Right});
    }
}

void takeSpoils(Ui& ui, Rect& area, const geoscape::Spoils& spoils) {
    if (spoils.salvage.empty() && spoils.captives.empty() && spoils.captivesLost == 0) {
        return;
    }
    takeSection(ui, area, "Brought home");
    for (const auto& [item, count] : spoils.captives) {
        takeFigure(ui, area,
                   {item->name, std::to_string(count), "Taken alive, for the scientists to question.", palette::good});
    }
    if (spoils.captivesLost > 0) {
        takeFigure(ui, area,
                   {"Died for want of a cell", std::to_string(spoils.captivesLost),
                    "A captive needs a free cell at the base.", palette::warning});
    }
    for (const auto& [item, count] : spoils.salvage) {
        takeFigure(ui, area,
                   {item->name, std::to_string(count),
                    item->description.empty() ? "Salvage, to study, use or sell." : item->description});
    }
    takeFigure(
        ui, area,
        {"Worth on the market", formatMoney(spoils.worth), "If all of it were sold under Supplies.", palette::good});
}

void takeSoldierResult(Ui& ui, Rect& area, const battle::SoldierResult& soldier) {
    constexpr PerEnum<battle::Fate, Colour> colours{{palette::muted, palette::warning, palette::danger}};
    Rect line = area.takeTop(lineHeight(Type::Body), space::tiny);
    ui.touch(line, {.tip = "The shots that hit, the aliens that they killed, and how the soldier fared."});
    label(ui, line.takeRight(72), inWords(soldier.fate), {Type::Body, colours[soldier.fate], Align::Right});
    label(ui, line.takeRight(104),
          fmt::format("{} hit{}, {} kill{}", soldier.hits, soldier.hits == 1 ? "" : "s", soldier.kills,
                      soldier.kills == 1 ? "" : "s"),
          {Type::Small, palette::muted, Align::Right});
    label(ui, line, soldier.name);
}

} // namespace

void takeBriefing(Ui& ui, Rect& area, const battle::BattleView& view, Ref<rules::GradeRule> grade) {
    label(ui, area.takeTop(lineHeight(Type::Title), space::small), "Briefing", {Type::Title});
    takeParagraph(ui, area, view.scenario ? view.scenario->briefing : siteBriefings[view.site]);
    takeFigure(ui, area, {"Ground", groundOf(view), "It decides what cover there is."});
    takeFigure(ui, area,
               {"Light", view.field->night ? "Dark: sight is short" : "Good", "Night shortens a soldier's sight."});

    takeSection(ui, area, "Expect");
    takeEnemies(ui, area, view);
    if (const std::string edge = grade ? edgeOf(*grade) : ""; !edge.empty()) {
        takeParagraph(ui, area, edge, {Type::Small, palette::warning}, space::tiny);
    }

    takeSection(ui, area, "Your squad");
    for (const battle::Role role : allOf<battle::Role>()) {
        if (const auto count = std::ranges::count(view.soldiers, role, &SquadMemberView::role); count > 0) {
            Rect line = area.takeTop(lineHeight(Type::Body), space::tiny);
            ui.touch(line, {.tip = "How many of the squad have this role."});
            icon(ui, symbolOf(role), line.takeLeft(20, space::small).centre(), 18, colourOf(role));
            label(ui, line.takeLeft(84), fmt::format("{} {}", count, inWords(role)), {Type::Strong, colourOf(role)});
            label(ui, line, roleDuties[role], {Type::Body, palette::muted});
        }
    }
    area.takeTop(space::small);
    takeParagraph(ui, area,
                  "The squad fights by itself. Speed up the quiet parts, and pause whenever you want to "
                  "change the plan or give orders.",
                  {Type::Small, palette::muted});
}

void takeDebriefing(Ui& ui, Rect& area, const battle::BattleResult& result, const geoscape::Spoils& spoils) {
    const OutcomeLook& look = outcomeLooks[result.outcome];
    takeCaption(ui, area, "Debriefing");
    label(ui, area.takeTop(lineHeight(Type::Title), space::tiny), look.heading, {Type::Title, look.colour});
    takeParagraph(ui, area, look.text, {}, space::medium);

    const auto outOf = [](auto part, auto whole) { return fmt::format("{} of {}", part, whole); };
    const auto toll = [](int lost) { return lost > 0 ? palette::danger : palette::text; };
    takeFigure(ui, area, {"Time", minutesAndSeconds(result.duration), "Minutes and seconds on the ground."});
    takeFigure(ui, area, {"Aliens killed", outOf(result.aliensDead, result.aliens), "Of all that fought."});
    if (!result.captives.empty()) {
        takeFigure(ui, area,
                   {"Taken alive", std::to_string(result.captives.size()), "Stunned, or surrendered.", palette::good});
    }
    if (result.aliensEscaped > 0) {
        takeFigure(ui, area, {"Fled", std::to_string(result.aliensEscaped), "Aliens who got off the field."});
    }
    if (result.civilians > 0) {
        takeFigure(ui, area,
                   {"Civilians lost", outOf(result.civiliansLost, result.civilians),
                    "Of those who were caught in the fighting.", toll(result.civiliansLost)});
    }
    takeFigure(ui, area,
               {"Soldiers lost", outOf(result.soldiersDead(), result.soldiers.size()), "Killed, or left behind.",
                toll(result.soldiersDead())});

    takeSpoils(ui, area, spoils);

    takeSection(ui, area, "The squad");
    for (const battle::SoldierResult& soldier : result.soldiers) {
        takeSoldierResult(ui, area, soldier);
        const auto survivor =
            std::ranges::find(spoils.survivors, geoscape::SoldierId{soldier.tag}, &geoscape::Spoils::Survivor::soldier);
        if (survivor != spoils.survivors.end()) {
            takePromotionAndWounds(ui, area, *survivor);
        }
    }
}

} // namespace lw::ui::battlefield
