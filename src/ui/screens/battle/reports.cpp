#include "ui/screens/battle/reports.hpp"

#include "rules/geo/item_rules.hpp"
#include "rules/maps/place.hpp"
#include "ui/art/illustrations.hpp"
#include "ui/battlefield/tags.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/battle/objective_reports.hpp"
#include "ui/screens/common/people.hpp"
#include "ui/screens/common/words.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr PerEnum<rules::SiteKind, Phrase> siteBriefings{{
    phrase(
        "A UFO is down. Whoever survived is hurt, and has had little time to dig in. Clear the wreck, and it is ours."),
    phrase("A UFO has landed whole, and its crew has dug in round it. Break their positions and take the craft."),
    phrase("Aliens are loose in the town. Find them and stop them; every minute costs lives."),
    phrase("The aliens have built here, and mean to stay. Expect mounted guns outside, and a fight for every room."),
    phrase("Aliens have broken into the base. Hold it: there is nowhere to fall back to."),
    phrase("One mind wears all these peoples, and here it has taken root. Reach the great hall and kill it."),
}};

// TRANSLATORS: Each stands beside a role and its number, such as "2 Cover".
constexpr PerEnum<battle::Role, Phrase> roleDuties{{phrase("to choose the plan"), phrase("to find the enemy unseen"),
                                                    phrase("to pin them with fire"),
                                                    phrase("to flank them and go in")}};

struct OutcomeLook {
    Phrase heading;
    Phrase text;
    Colour colour;
};

constexpr PerEnum<battle::BattleOutcome, OutcomeLook> outcomeLooks{{{
    {phrase("Victory"), phrase("The squad holds the field."), palette::good},
    {phrase("Defeat"), phrase("The field is the enemy's."), palette::danger},
    {phrase("Withdrawn"), phrase("The attack was called off, and the field is the enemy's."), palette::warning},
    {phrase("Out of time"), phrase("The squad could not finish the fight, and has withdrawn."), palette::warning},
}}};

OutcomeLook lookOf(const battle::BattleResult& result) {
    const bool anyMet = std::ranges::any_of(result.objectives, &battle::ObjectiveResult::met);
    if (result.outcome == battle::BattleOutcome::Won && result.soldiersDead() == std::ssize(result.soldiers)) {
        return {phrase("Victory"), phrase("It was done, and nobody has come home."), palette::warning};
    }
    if (result.outcome == battle::BattleOutcome::Won && result.engagement && result.engagement->next) {
        return {phrase("Victory"), phrase("The way is open, and the squad goes on at once."), palette::good};
    }
    if (result.outcome == battle::BattleOutcome::Won && !result.fieldHeld) {
        return {phrase("Victory"), phrase("The squad has done what it came for."), palette::good};
    }
    if (result.outcome != battle::BattleOutcome::Won && anyMet) {
        return {phrase("Partial success"), phrase("The main objective has failed, but not everything has."),
                palette::warning};
    }
    if (result.outcome != battle::BattleOutcome::Won && result.fieldHeld) {
        return {phrase("Too late"), phrase("The field is ours, and there is nothing left on it to save."),
                palette::warning};
    }
    return outcomeLooks[result.outcome];
}

Text headcountOf(battle::Role role, std::int64_t count) {
    switch (role) {
    case battle::Role::Leader: return trn("{count} Leader", "{count} Leader", count);
    case battle::Role::Scout: return trn("{count} Scout", "{count} Scout", count);
    case battle::Role::Cover: return trn("{count} Cover", "{count} Cover", count);
    case battle::Role::Breach: break;
    }
    return trn("{count} Breach", "{count} Breach", count);
}

Text groundOf(const battle::BattleView& view) {
    if (view.site == rules::SiteKind::Base || view.underground) {
        return trc("biome", "Underground");
    }
    return view.biome == earth::Biome::Ocean ? trc("biome", "Shore") : labelOf(view.biome);
}

void takeConditions(Ui& ui, Rect& area, const battle::BattleView& view) {
    if (view.place) {
        takeFigure(ui, area,
                   {trc("kind of place where a battle is fought", "Place"), shownName(*view.place),
                    tr("It decides what is built here.")});
    }
    takeFigure(ui, area, {trc("terrain of a battle", "Ground"), groundOf(view), tr("It decides what cover there is.")});
    takeFigure(ui, area,
               {trc("daylight or darkness", "Light"),
                view.field->night ? tr("Dark: sight is short") : trc("light", "Good"),
                tr("Night shortens a soldier's sight, but not where a lamp shines.")});
    if (const battle::Sky& sky = view.field->sky; !view.underground) {
        takeFigure(ui, area,
                   {tr("Weather"), describeSky(sky),
                    tr("How far both sides see and hear, and how readily fire spreads in the open, against clear "
                       "weather."),
                    sky.weather == rules::Weather::Clear ? palette::text : palette::warning});
    }
}

void takeSection(Ui& ui, Rect& area, const Text& caption) {
    area.takeTop(space::small);
    takeCaption(ui, area, caption);
}

/// Each kind that the briefing should speak of, once.
std::vector<Ref<rules::UnitRule>> aliensExpected(const battle::BattleView& view) {
    std::vector<Ref<rules::UnitRule>> kinds;
    const auto expect = [&](Ref<rules::UnitRule> unit) {
        if (unit && std::ranges::count(kinds, unit) == 0) {
            kinds.push_back(unit);
        }
    };
    std::ranges::for_each(view.garrison->officers, expect, &rules::GarrisonRule::Officer::unit);
    for (const battle::ObjectiveView& objective :
         view.engagement ? view.engagement->objectives : std::vector<battle::ObjectiveView>()) {
        expect(objective.rule->isAboutPeople() ? Ref<rules::UnitRule>() : objective.rule->unit);
    }
    expect(view.race->trooper);
    if (!view.garrison->everyRace) {
        std::ranges::for_each(view.race->specialists, expect, &rules::RaceRule::Member::unit);
    }
    return kinds;
}

/// In the smallest window, the picture is small, so that the enemies can be read of without scrolling.
void takeBriefingHead(Ui& ui, Rect& area, const Headline& head) {
    constexpr float smallHeight = 52;
    if (const float spare = ui.area().h - 720; spare > 120) {
        takeHeadline(ui, area, head, spare);
        return;
    }
    Rect line = area.takeTop(smallHeight, space::small);
    illustration(ui, line.takeLeft(smallHeight * 16 / 9, 12), head.picture);
    const Type type = textWidth(ui, head.title, Type::Heading) > line.w ? Type::Strong : Type::Heading;
    label(ui, line.takeBottom(head.subtitle.empty() ? 0 : 22), head.subtitle, {Type::Small, palette::muted});
    label(ui, line, head.title, {type});
}

struct AlienNote {
    PictureChoice picture;
    Text name;
    Text words;
    bool wanted = false;
};

void takeAlienNote(Ui& ui, Rect& area, const AlienNote& note) {
    constexpr float side = 38;
    const float wordsHeight = paragraphHeight(ui, area.w - side - space::small, note.words, Type::Small);
    Rect line = area.takeTop(std::max(side, lineHeight(Type::Strong) + wordsHeight), space::tiny);
    illustration(ui, line.takeLeft(side, space::small).takeTop(side), firstOf(note.picture, ui.gallery()));
    const Rect head = line.takeTop(lineHeight(Type::Strong));
    label(ui, head, note.name, {Type::Strong, palette::danger});
    label(ui, head, note.wanted ? tr("Wanted alive") : Text(), {Type::SmallStrong, palette::warning, Align::Right});
    paragraph(ui, line, note.words, {Type::Small, palette::muted});
}

void takeEnemies(Ui& ui, Rect& area, const FieldScene& scene) {
    std::vector<Ref<rules::UnitRule>> kinds = aliensExpected(scene.view);
    const bool anyNew = std::erase_if(kinds, [&](Ref<rules::UnitRule> unit) { return scene.isNameless(*unit); }) > 0;
    for (const Ref<rules::UnitRule> unit : kinds) {
        const bool seen = std::ranges::count(scene.strangers, unit) == 0;
        takeAlienNote(ui, area,
                      {seen ? illustrationOf(*unit) : PictureChoice{"unknown-alien"}, shownName(*unit),
                       adviceOn(*unit, scene), std::ranges::count(scene.view.wanted, unit) > 0});
    }
    if (anyNew) {
        takeAlienNote(
            ui, area,
            {{"unknown-alien"}, tr("Something new"), tr("Reconnaissance has shapes that match nothing in our files.")});
    }
    if (scene.view.garrison->everyRace) {
        takeParagraph(ui, area, tr("With them, some of every people that we have met."), {Type::Small}, space::tiny);
    }
}

/// The kinds that this battle has given a name.
void takeNewNames(Ui& ui, Rect& area, const battle::BattleResult& result, const FieldScene& scene) {
    for (const Ref<rules::UnitRule> unit : result.met) {
        if (scene.isNameless(*unit)) {
            takeAlienNote(ui, area,
                          {illustrationOf(*unit), tr("The squad calls it: {alien}", {{"alien", shownName(*unit)}}),
                           textOf(*unit, unit->counter)});
        }
    }
}

void takeSpoils(Ui& ui, Rect& area, const geoscape::Spoils& spoils) {
    if (spoils.salvage.empty() && spoils.captives.empty() && spoils.captivesLost == 0) {
        return;
    }
    takeSection(ui, area, tr("Brought home"));
    for (const auto& [item, count] : spoils.captives) {
        takeFigure(
            ui, area,
            {shownName(*item), showDigits(count), tr("Taken alive, for the scientists to question."), palette::good});
    }
    if (spoils.captivesLost > 0) {
        takeFigure(ui, area,
                   {tr("Died for want of a cell"), showDigits(spoils.captivesLost),
                    tr("A captive needs a free cell at the base."), palette::warning});
    }
    for (const auto& [item, count] : spoils.salvage) {
        takeFigure(
            ui, area,
            {shownName(*item), showDigits(count),
             item->description.empty() ? tr("Salvage, to study, use or sell.") : textOf(*item, item->description)});
    }
    takeFigure(ui, area,
               {tr("Worth on the market"), showMoney(spoils.worth), tr("If all of it were sold under Supplies."),
                palette::good});
}

/// The Leader's traits and perks that bear on the plan.
void takeLeader(Ui& ui, Rect& area, const battle::BattleView& view) {
    const auto leader = std::ranges::find_if(view.soldiers, &SquadMemberView::leads);
    if (leader == view.soldiers.end()) {
        return;
    }
    leader->qualities.forEach([&](const rules::Quality& quality) {
        if (quality.leaning != rules::Leaning{}) {
            // TRANSLATORS: {quality} names a trait or a perk, and says what it does.
            takeParagraph(
                ui, area,
                tr("{name} leads. {quality}", {{"name", shownName(*leader)}, {"quality", describeQuality(quality)}}),
                {Type::Small, palette::science}, space::tiny);
        }
    });
}

void takeWarnings(Ui& ui, Rect& area, std::span<const BriefingWarning> warnings) {
    if (!warnings.empty()) {
        takeSection(ui, area, tr("They have prepared"));
    }
    for (const auto& [name, danger, weakness] : warnings) {
        takeParagraph(ui, area, name, {Type::Strong, palette::warning}, 0);
        takeParagraph(ui, area, danger, {Type::Small, palette::muted}, weakness.empty() ? space::tiny : 0);
        if (!weakness.empty()) {
            takeParagraph(ui, area, weakness, {Type::Small, palette::good}, space::tiny);
        }
    }
}

} // namespace

void takeBriefing(Ui& ui, Rect& area, const FieldScene& scene, Ref<rules::GradeRule> grade,
                  std::span<const geoscape::Stake> stakes, std::span<const BriefingWarning> warnings) {

    const battle::BattleView& view = scene.view;
    const std::string picture =
        firstOf(illustrationOf(view.site, view.engagement ? view.engagement->rule : Ref<rules::EngagementRule>()),
                ui.gallery());
    if (view.engagement) {
        const rules::EngagementRule& rule = *view.engagement->rule;
        takeBriefingHead(ui, area, {picture, shownName(rule), tr("Briefing")});
        takeParagraph(ui, area,
                      view.scenario ? textOf(*view.scenario, view.scenario->briefing) : textOf(rule, rule.briefing));
        takeObjectives(ui, area, *view.engagement, stakes);
        takeSection(ui, area, tr("Reconnaissance"));
        takeReconnaissance(ui, area, view);
    } else {
        takeBriefingHead(ui, area, {picture, tr("Briefing")});
        takeParagraph(ui, area,
                      view.scenario ? textOf(*view.scenario, view.scenario->briefing)
                                    : translate(siteBriefings[view.site]));
    }
    takeConditions(ui, area, view);

    takeWarnings(ui, area, warnings);
    takeSection(ui, area, trc("heading over the enemies", "Expect"));
    takeEnemies(ui, area, scene);

    if (const Text edge = grade ? describeGrade(*grade) : Text(); !edge.empty()) {
        takeParagraph(ui, area, edge, {Type::Small, palette::warning}, space::tiny);
    }

    takeSection(ui, area, tr("Your squad"));
    takeLeader(ui, area, view);
    float headcountWidth = 84;
    for (const battle::Role role : allOf<battle::Role>()) {
        const Text longest = headcountOf(role, std::ssize(view.soldiers));
        headcountWidth = std::max(headcountWidth, textWidth(ui, longest, Type::Strong) + space::small);
    }
    for (const battle::Role role : allOf<battle::Role>()) {
        if (const auto count = std::ranges::count_if(
                view.soldiers, [&](const SquadMemberView& each) { return each.role == role && !each.auxiliary; });
            count > 0) {
            Rect line = area.takeTop(lineHeight(Type::Body), space::tiny);
            ui.touch(line, {.tip = tr("How many of the squad have this role.")});
            icon(ui, symbolOf(role), line.takeLeft(20, space::small).centre(), 18, colourOf(role));
            label(ui, line.takeLeft(headcountWidth), headcountOf(role, count), {Type::Strong, colourOf(role)});
            label(ui, line, translate(roleDuties[role]), {Type::Body, palette::muted});
        }
    }
    area.takeTop(space::small);
    takeParagraph(ui, area,
                  tr("The squad fights by itself. Speed up the quiet parts, and pause whenever you want to "
                     "change the plan or give orders."),
                  {Type::Small, palette::muted});
}

void takeDebriefing(Ui& ui, Rect& area, const battle::BattleResult& result, const geoscape::Spoils& spoils,
                    const FieldScene& scene) {
    const OutcomeLook look = lookOf(result);
    takeCaption(ui, area, tr("Debriefing"));
    label(ui, area.takeTop(lineHeight(Type::Title), space::tiny), translate(look.heading), {Type::Title, look.colour});
    takeParagraph(ui, area, translate(look.text), {}, space::medium);
    takeNewNames(ui, area, result, scene);
    // Nothing that is won there will be sold.
    const bool isFinale = scene.view.site == rules::SiteKind::Finale;

    if (result.engagement) {
        takeScore(ui, area, result);
        if (!isFinale) {
            takePayment(ui, area, spoils);
        }
        takeSection(ui, area, trc("heading over its figures", "The fight"));
    }
    const auto toll = [](int lost) { return lost > 0 ? palette::danger : palette::text; };
    takeFigure(ui, area,
               {trc("length of a battle", "Time"), minutesAndSeconds(result.duration),
                tr("Minutes and seconds on the ground.")});
    takeFigure(ui, area,
               {tr("Aliens killed"), formatOutOf(result.aliensDead, result.aliens), tr("Of all that fought.")});
    if (!result.captives.empty()) {
        takeFigure(ui, area,
                   {tr("Taken alive"), showDigits(std::ssize(result.captives)), tr("Stunned, or surrendered."),
                    palette::good});
    }
    if (result.aliensEscaped > 0) {
        takeFigure(ui, area,
                   {trc("aliens", "Fled"), showDigits(result.aliensEscaped), tr("Aliens who got off the field.")});
    }
    if (result.civilians > 0) {
        takeFigure(ui, area,
                   {tr("Civilians lost"), formatOutOf(result.civiliansLost, result.civilians),
                    tr("Of those who were caught in the fighting."), toll(result.civiliansLost)});
    }
    takeFigure(ui, area,
               {tr("Soldiers lost"), formatOutOf(result.soldiersDead(), static_cast<int>(result.soldiers.size())),
                tr("Killed, or left behind."), toll(result.soldiersDead())});

    for (const Ref<rules::UnitRule> vehicle : result.vehiclesLost) {
        takeFigure(ui, area,
                   {shownName(*vehicle), trc("vehicle", "Lost"), tr("Wrecked, or left with nobody to drive it."),
                    palette::danger});
    }

    if (!isFinale) {
        takeSpoils(ui, area, spoils);
    }
}

} // namespace lw::ui::battlefield
