#include "battle/squad/manoeuvres.hpp"

#include "battle/field/queries.hpp"
#include "battle/field/sight.hpp"
#include "battle/squad/assault.hpp"
#include "battle/squad/capture.hpp"
#include "battle/squad/siting.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

bool enemySeenWithin(const SquadControl& control, Duration span, double metres) {
    const std::vector<SquadMember*> team = control.board.team();
    return std::ranges::any_of(control.board.sightings(), [&](const EnemyReport& enemy) {
        return control.now - enemy.at < span &&
               std::ranges::any_of(
                   team, [&](const SquadMember* member) { return within(member->position, enemy.position, metres); });
    });
}

std::optional<Spot> roomToSearch(SquadControl& control) {
    if (!control.leadership.repertoire.searchesRooms && control.now < control.doctrine.searchRoomsAfter) {
        return std::nullopt;
    }
    return control.board.roomToCheck(control.field, control.board.leader,
                                     static_cast<int>(control.board.members.size()));
}

Spot placeToSearch(SquadControl& control) {
    const std::optional<Spot> room = roomToSearch(control);
    return room ? *room : control.board.groundToSearch(control.field, control.centre());
}

// Patrol: travel in formation to somewhere that has not been searched.

void beginPatrol(SquadControl& control) {
    control.enter(Phase::Patrol);
    const std::optional<EnemyReport> enemy = control.nearestEnemy();
    const Spot goal = nearestFreeSpot(control.field, enemy ? enemy->position : placeToSearch(control));
    control.plan.target = goal;
    if (control.field.night || control.field.at(control.centre()).room != 0) {
        control.board.formation = Formation::Column;
    } else {
        control.board.formation = control.board.enemiesDown() > 0 ? Formation::Line : Formation::Wedge;
    }
    for (SquadMember* member : control.board.team()) {
        control.task(*member, Signal::Patrol, goal, goal);
    }
}

bool continuePatrol(SquadControl& control) {
    const bool interrupted = enemySeenWithin(control, 2s, control.field.side()) || roomAtHand(control);
    return !control.board.member(control.board.leader).ready && control.inPhase() < control.doctrine.patrolLegMost &&
           (!interrupted || control.plan.reason == PlanReason::Ordered);
}

// Ambush: lie up, hold fire until the enemy is close, and then all fire together.

void beginAmbush(SquadControl& control) {
    control.enter(Phase::Ambush);
    const std::optional<EnemyReport> enemy = control.nearestEnemy();
    const Spot from = control.plan.coverCentre.value_or(control.centre());
    const Spot ground = control.lastInSight(from, enemy ? enemy->position : control.expectedEnemy());
    control.plan.target = ground;
    control.plan.sprung = false;
    if (control.plan.coverCentre) {
        control.taskAbreast(control.board.team(), Signal::Ambush, *control.plan.coverCentre, ground,
                            control.doctrine.firingLineSpacingM);
        return;
    }
    control.plan.coverCentre = from;
    for (SquadMember* member : control.board.team()) {
        control.task(*member, Signal::Ambush, member->position, ground);
    }
}

/// Opens fire when the time has come. True if it did.
bool openFireIfDue(SquadControl& control, bool due) {
    const bool discovered = control.underFire(control.board.team());
    control.plan.goOrdered = control.plan.goOrdered || (discovered && !control.leadership.goHeld);
    control.plan.sprung = control.giveGo(due || discovered);
    if (control.plan.sprung) {
        control.plan.phaseBegan = control.now;
    }
    return control.plan.sprung;
}

bool firefightGoesOn(const SquadControl& control) {
    return control.inPhase() < 3s || (enemySeenWithin(control, control.doctrine.lull, daySightM) &&
                                      control.inPhase() < control.doctrine.firefightMost);
}

bool continueAmbush(SquadControl& control) {
    const bool indefinite = control.plan.reason == PlanReason::Ordered;
    if (control.plan.sprung) {
        if (indefinite && !enemySeenWithin(control, 2 * control.doctrine.lull, daySightM) &&
            control.inPhase() > control.doctrine.lull) {
            beginAmbush(control);
        }
        return indefinite || firefightGoesOn(control);
    }
    const bool hasty = control.plan.reason == PlanReason::EnemyClosing;
    return openFireIfDue(control, enemySeenWithin(control, 2s, hasty ? daySightM : control.doctrine.killingGroundM)) ||
           indefinite || control.inPhase() < (hasty ? control.doctrine.hastyAmbushMost : control.doctrine.ambushMost);
}

// Raid: close in quietly, with a few round the flank, open fire together, and overrun the place.

void beginRaid(SquadControl& control) {
    control.enter(Phase::Raid);
    const std::optional<EnemyGroup> position = positionToAttack(control);
    const Spot target = position ? position->centre : objectiveFront(control);
    control.plan.target = target;
    control.plan.coverCentre = siteFiringLine(control, target, control.doctrine.raidRangeM);
    const std::vector<SquadMember*> team = control.board.team();
    const std::size_t flankers = team.size() / static_cast<std::size_t>(control.doctrine.raidFlankersOneIn);
    control.taskAbreast(std::span(team).first(team.size() - flankers), Signal::Raid, *control.plan.coverCentre, target,
                        2.5);
    if (flankers > 0) {
        control.plan.breachPoint = siteBreachPoint(control, target, *control.plan.coverCentre);
        control.taskAbreast(std::span(team).last(flankers), Signal::Raid, *control.plan.breachPoint, target, 2.5);
    }
}

bool continueRaid(SquadControl& control) {
    const std::vector<SquadMember*> team = control.board.team();
    if (control.plan.overrunning) {
        return !allReady(team) && control.inPhase() < control.doctrine.overrunMost;
    }
    if (!control.plan.sprung) {
        openFireIfDue(control, allReady(team) || control.inPhase() > control.doctrine.raidApproachMost ||
                                   enemySeenWithin(control, 2s, 12));
    } else if (!firefightGoesOn(control)) {
        control.plan.overrunning = true;
        control.plan.phaseBegan = control.now;
        control.taskAbreast(team, Signal::Breach, *control.plan.target, *control.plan.target, 2.5);
    }
    return true;
}

// Room clearing: the leader only starts it. Members share out the rooms through the blackboard.

void beginClearing(SquadControl& control) {
    control.enter(Phase::ClearRooms);
    control.plan.target =
        control.board.roomToCheck(control.field, control.board.leader, static_cast<int>(control.board.members.size()));
    for (SquadMember* member : control.board.team()) {
        control.task(*member, Signal::Clear, member->position, control.plan.target.value_or(control.field.objective));
    }
}

bool continueClearing(SquadControl& control) {
    control.plan.target =
        control.board.roomToCheck(control.field, control.board.leader, static_cast<int>(control.board.members.size()));
    if (!control.plan.target || control.plan.reason == PlanReason::Ordered ||
        control.plan.reason == PlanReason::Briefed) {
        return control.plan.target.has_value();
    }
    const std::optional<EnemyGroup> outside = positionToAttack(control);
    return roomAtHand(control) && control.inPhase() < control.doctrine.clearingMost &&
           !(outside && (outside->dugIn || outside->strength > 1 || control.underFire(control.board.team())));
}

// Frontal: no plan. Everyone makes for the nearest known enemy, or for where the enemy is expected.

void beginAdvance(SquadControl& control) {
    control.enter(Phase::Advance);
    // So that everyone is sent afresh: one who has just taken command stands idle until then.
    control.plan.target.reset();
}

void steerAdvance(SquadControl& control) {
    const std::optional<EnemyReport> enemy = control.nearestEnemy();
    const Spot goal = nearestFreeSpot(control.field, enemy ? enemy->position : placeToSearch(control));
    if (!control.plan.target || !within(*control.plan.target, goal, 5) || allReady(control.board.team())) {
        control.plan.target = goal;
        control.taskAbreast(control.board.team(), Signal::Advance, goal, goal, 1.5);
    }
}

// Withdrawal: half the side goes at once, and the rest fire for a moment first. So they take turns all the way out.

void beginWithdrawal(SquadControl& control) {
    control.enter(Phase::Withdraw);
    control.plan.target = control.field.exit;
    const std::optional<EnemyReport> enemy = control.nearestEnemy();
    bool covers = false;
    for (SquadMember& member : control.board.members) {
        if (member.active) {
            control.task(member, Signal::Abort, control.field.exit, enemy ? enemy->position : control.field.objective,
                         covers ? 3s : 0s);
            covers = !covers;
        }
    }
}

} // namespace

bool roomAtHand(SquadControl& control) {
    const Spot here = control.board.member(control.board.leader).position;
    const bool enemyIndoors = std::ranges::any_of(control.board.sightings(), [&](const EnemyReport& enemy) {
        return control.field.at(enemy.position).room != 0 && within(enemy.position, here, control.doctrine.roomNearM);
    });
    const std::optional<Spot> room = enemyIndoors
                                         ? control.board.roomToCheck(control.field, control.board.leader,
                                                                     static_cast<int>(control.board.members.size()))
                                         : roomToSearch(control);
    return room && (within(*room, here, control.doctrine.roomNearM) || control.field.at(here).room != 0);
}

void beginManoeuvre(SquadControl& control) {
    switch (control.plan.manoeuvre) {
    case Manoeuvre::Assault: beginAssault(control); break;
    case Manoeuvre::Patrol: beginPatrol(control); break;
    case Manoeuvre::Ambush: beginAmbush(control); break;
    case Manoeuvre::Raid: beginRaid(control); break;
    case Manoeuvre::ClearRooms: beginClearing(control); break;
    case Manoeuvre::Frontal: beginAdvance(control); break;
    case Manoeuvre::Capture: beginCapture(control); break;
    case Manoeuvre::Withdrawal: beginWithdrawal(control); break;
    }
}

bool continueManoeuvre(SquadControl& control) {
    switch (control.plan.manoeuvre) {
    case Manoeuvre::Assault: return continueAssault(control);
    case Manoeuvre::Patrol: return continuePatrol(control);
    case Manoeuvre::Ambush: return continueAmbush(control);
    case Manoeuvre::Raid: return continueRaid(control);
    case Manoeuvre::ClearRooms: return continueClearing(control);
    case Manoeuvre::Frontal: steerAdvance(control); return control.plan.reason != PlanReason::Delegated;
    case Manoeuvre::Capture: return continueCapture(control);
    case Manoeuvre::Withdrawal: break;
    }
    return true;
}

} // namespace lw::battle
