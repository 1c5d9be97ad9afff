#include "ui/battlefield/words.hpp"

#include "ui/battlefield/scene.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lw::ui::battlefield {
namespace {

Text phaseSummaryOf(const battle::PlanView& plan) {
    using enum battle::Phase;
    if (plan.sprung && plan.phase != Secure) {
        return plan.phase == Ambush ? tr("The trap is sprung. Everyone fires from where they lie.")
                                    : tr("The squad has opened fire, and is overrunning the enemy.");
    }
    if (plan.awaitingGo) {
        return plan.goHeld ? tr("Everyone is in position, and waits for your go.") : tr("Everyone is in position.");
    }
    switch (plan.phase) {
    case Rally: return tr("The squad gathers at the rally point.");
    case Scout: return tr("The Scout creeps forward to find the enemy, and comes back to report. The rest wait.");
    case Plan: return tr("The Leader picks a weak point from the Scout's report.");
    case MoveUp: return tr("Cover bounds up to the line to pin the enemy. Breach slips round the flank, holding fire.");
    case Go: return tr("Breach hits the position with heavy weapons.");
    case Breach: return tr("Breach clears the position, and the rest follow.");
    case Patrol: return tr("The squad moves in formation, looking for the enemy.");
    case Ambush: return tr("The squad lies hidden, and opens fire when the enemy reaches the killing ground.");
    case Raid: return tr("The squad creeps up to the line, opens fire together and overruns the enemy.");
    case ClearRooms: return tr("The squad splits up and clears the rooms one by one.");
    case Advance: return tr("Everyone goes straight at the enemy, firing at will.");
    case Capture: return tr("A pair with batons runs in to take one alive. The rest fire over its head.");
    case Approach: return tr("The squad makes for its objective, and fights only those who bar the way.");
    case Secure: return tr("A pair sees to the objective, and the rest keep watch.");
    case Extract: return tr("The squad makes for the transport, and brings its fallen.");
    case Withdraw: break;
    }
    return tr("The squad falls back under covering fire.");
}

Text spokenWords(battle::Signal signal) {
    using enum battle::Signal;
    switch (signal) {
    case Done: return trc("call-out", "Done!");
    case Failed: return trc("call-out", "Failed!");
    case EnemyFound: return trc("call-out", "Enemy found!");
    case EnemyLost: return trc("call-out", "Enemy lost!");
    case Pinned: return trc("call-out", "Pinned!");
    case Rally: return trc("call-out", "On me!");
    case Scout: return trc("call-out", "Scout, take a look.");
    case Recall: return trc("call-out", "Scout, come back.");
    case Execute: return trc("call-out", "Here is the plan.");
    case MoveUp: return trc("call-out", "Move up!");
    case YourTurn: return trc("call-out", "Your move!");
    case Go: return trc("call-out", "Go, go, go!");
    case Breach: return trc("call-out", "Get in there!");
    case Patrol: return trc("call-out", "Move out. Eyes open.");
    case Ambush: return trc("call-out", "Down, and let them come.");
    case Raid: return trc("call-out", "Close in. Quietly.");
    case Stack: return trc("call-out", "Stack up!");
    case Peek: return trc("call-out", "Get the door.");
    case ThrowIn: return trc("call-out", "Grenade first!");
    case Blow: return trc("call-out", "Make us a door!");
    case Clear: return trc("call-out", "Room by room.");
    case Advance: return trc("call-out", "Advance!");
    case Seize: return trc("call-out", "Take it alive!");
    case Pin: return trc("call-out", "Fire high!");
    case Sneak: return trc("call-out", "Softly, now.");
    case Travel: return trc("call-out", "Next bound.");
    case Dash: return trc("call-out", "Run!");
    case Work: return trc("call-out", "Get it done!");
    case Guard: return trc("call-out", "Watch outwards!");
    case Extract: return trc("call-out", "We are leaving!");
    case Abort: return trc("call-out", "Fall back!");
    case Ready: return trc("call-out", "Ready.");
    case Report: return trc("call-out", "Found them.");
    case InPosition: return trc("call-out", "In position.");
    case Contact: return trc("call-out", "Contact!");
    case Reloading: return trc("call-out", "Reloading!");
    case Moving: return trc("call-out", "Moving!");
    case Covering: return trc("call-out", "Covering!");
    case Target: return trc("call-out", "On my target!");
    case Medic: return trc("call-out", "Medic!");
    case ManDown: return trc("call-out", "Man down!");
    case Rescue: return trc("call-out", "Get to them!");
    case Screen: return trc("call-out", "Smoke!");
    }
    return {};
}

Text handSignWords(battle::Signal signal) {
    using enum battle::Signal;
    switch (signal) {
    // TRANSLATORS: Each "(by hand)" is a silent hand sign, shown in a bubble over the soldier who gives it.
    case Done: return tr("Done (by hand)");
    case Failed: return tr("Failed (by hand)");
    case EnemyFound: return tr("Enemy found (by hand)");
    case EnemyLost: return tr("Enemy lost (by hand)");
    case Pinned: return tr("Pinned (by hand)");
    case Rally: return tr("Rally (by hand)");
    case Scout: return tr("Scout (by hand)");
    case Recall: return tr("Recall (by hand)");
    case Execute: return tr("Execute (by hand)");
    case MoveUp: return tr("Move up (by hand)");
    case YourTurn: return tr("Your turn (by hand)");
    case Go: return tr("Go (by hand)");
    case Breach: return tr("Breach (by hand)");
    case Patrol: return tr("Patrol (by hand)");
    case Ambush: return tr("Ambush (by hand)");
    case Raid: return tr("Raid (by hand)");
    case Stack: return tr("Stack up (by hand)");
    case Peek: return tr("Door (by hand)");
    case ThrowIn: return tr("Grenade (by hand)");
    case Blow: return tr("Charge (by hand)");
    case Clear: return tr("Clear (by hand)");
    case Advance: return tr("Advance (by hand)");
    case Seize: return tr("Seize (by hand)");
    case Pin: return tr("Pin (by hand)");
    case Sneak:
    case Travel:
    case Dash: return tr("Move on (by hand)");
    case Work: return tr("Get it done (by hand)");
    case Guard: return tr("Keep watch (by hand)");
    case Extract:
    case Abort: return tr("Abort (by hand)");
    case Ready: return tr("Ready (by hand)");
    case Report: return tr("Report (by hand)");
    case InPosition: return tr("In position (by hand)");
    case Contact: return tr("Contact (by hand)");
    case Reloading: return tr("Reloading (by hand)");
    case Moving: return tr("Moving (by hand)");
    case Covering: return tr("Covering (by hand)");
    case Target: return tr("On my target (by hand)");
    case Medic: return tr("Medic (by hand)");
    case ManDown: return tr("Man down (by hand)");
    case Rescue: return tr("Get to them (by hand)");
    case Screen: return tr("Smoke (by hand)");
    }
    return {};
}

} // namespace

Text labelOf(battle::Role role) {
    static constexpr PerEnum<battle::Role, Phrase> labels{
        {phraseIn("role", "Leader"), phraseIn("role", "Scout"), phraseIn("role", "Cover"), phraseIn("role", "Breach")}};
    return translate(labels[role]);
}

Text roleOf(const battle::SquadMemberView& soldier) {
    const Text team = soldier.team > 0 ? tr("Team {number}", {{"number", soldier.team}}) : Text();
    if (!soldier.auxiliary) {
        return soldier.team > 0 ? team : labelOf(soldier.role);
    }
    const int seats = soldier.figure.unit->vehicle->seats;
    return joined({team, seats > 0 ? tr("{count} of {most} aboard", {{"count", soldier.figure.riders}, {"most", seats}})
                                   : Text()},
                  " · ");
}

Text labelOf(battle::Manoeuvre manoeuvre) {
    static constexpr PerEnum<battle::Manoeuvre, Phrase> labels{
        {phraseIn("manoeuvre", "Assault"), phraseIn("manoeuvre", "Patrol"), phraseIn("manoeuvre", "Ambush"),
         phraseIn("manoeuvre", "Raid"), phraseIn("manoeuvre", "Clear rooms"), phraseIn("manoeuvre", "Frontal"),
         phraseIn("manoeuvre", "Capture"), phraseIn("manoeuvre", "Withdrawal"), phraseIn("manoeuvre", "Approach"),
         phraseIn("manoeuvre", "Secure"), phraseIn("manoeuvre", "Extraction")}};
    return translate(labels[manoeuvre]);
}

Text labelOf(earth::Biome biome) {
    static constexpr PerEnum<earth::Biome, Phrase> labels{
        {phraseIn("biome", "Ocean"), phraseIn("biome", "Ice"), phraseIn("biome", "Tundra"), phraseIn("biome", "Taiga"),
         phraseIn("biome", "Forest"), phraseIn("biome", "Farmland"), phraseIn("biome", "Steppe"),
         phraseIn("biome", "Desert"), phraseIn("biome", "Savanna"), phraseIn("biome", "Jungle")}};
    return translate(labels[biome]);
}

Text labelOf(rules::Weather weather) {
    static constexpr PerEnum<rules::Weather, Phrase> labels{{phraseIn("weather", "Clear"), phraseIn("weather", "Rain"),
                                                             phraseIn("weather", "Snow"), phraseIn("weather", "Fog"),
                                                             phraseIn("weather", "Dust")}};
    return translate(labels[weather]);
}

Text describeSky(const battle::Sky& sky) {
    const auto effect = [](Phrase words, double factor) {
        const auto percent = static_cast<int>(std::lrint(100 * factor));
        return percent == 100 ? Text() : translate(words, {{"percent", percent}});
    };
    // TRANSLATORS: Each is a share of what it would be in clear weather.
    const Text effects =
        joined({effect(phrase("sight {percent}%"), sky.sight), effect(phrase("hearing {percent}%"), sky.hearing),
                effect(phrase("fire {percent}%"), sky.fire)},
               ", ");
    return effects.empty() ? labelOf(sky.weather)
                           : tr("{weather}: {effects}", {{"weather", labelOf(sky.weather)}, {"effects", effects}});
}

Text nameOfLevel(int level) {
    // TRANSLATORS: Level 1 is the one above the ground floor.
    return level == 0 ? tr("Ground floor") : tr("Level {number}", {{"number", level}});
}

Text nameOfFloor(battle::Spot place, const battle::Field& field) {
    if (place.level == 0) {
        return {};
    }
    const battle::Ground ground = field.at(place).ground;
    const battle::Cell above = cellAt(place) + battle::oneLevel;
    const bool underSky = field.at(place).room == 0 && (!field.contains(above) || !field.hasFloor(above));
    const bool overRoom = field[cellAt(place) - battle::oneLevel].room != 0;
    return underSky && (overRoom || ground == battle::Ground::Roof) ? tr("Roof") : nameOfLevel(place.level);
}

Text refusalText(const battle::OrderVerdict& verdict) {
    return verdict ? Text() : wordRefusal(verdict.error());
}

Text wordsOf(battle::CallOut callOut) {
    return callOut.gesture ? handSignWords(callOut.signal) : spokenWords(callOut.signal);
}

Text summaryOf(const battle::PlanView& plan) {
    return joined({plan.phase <= battle::Phase::Go ? hasteOf(plan) : Text(), phaseSummaryOf(plan)}, " ");
}

Text nameOfFigure(const battle::AgentView& figure, const FieldScene& scene) {
    if (!scene.isNameless(*figure.unit)) {
        return shownName(*figure.unit);
    }
    return scene.isOnlyAShape(figure) ? trc("an alien that is not seen clearly", "A shape")
                                      : textOf(*figure.unit, figure.unit->sightedAs);
}

Text adviceOn(const rules::UnitRule& unit, const FieldScene& scene) {
    if (scene.isNameless(unit)) {
        return tr("Nobody has fought one before.");
    }
    const battle::BattleView& view = scene.view;
    Text advice = textOf(unit, unit.counter);
    if (unit.weakness.note.empty() || std::ranges::find(view.studied, Ref(unit)) == view.studied.end()) {
        return advice;
    }
    // TRANSLATORS: What research has shown about an alien. The weakness is a whole sentence.
    return joined({advice, tr("Studied: {weakness}", {{"weakness", textOf(unit, unit.weakness.note)}})}, " ");
}

Text minutesAndSeconds(Duration span) {
    return verbatim(fmt::format("{}:{:02}", span / 1min, span / 1s % 60));
}

} // namespace lw::ui::battlefield
