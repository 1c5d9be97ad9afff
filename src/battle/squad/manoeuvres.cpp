#include "battle/squad/manoeuvres.hpp"

#include "battle/field/queries.hpp"
#include "battle/field/sight.hpp"
#include "battle/squad/assault.hpp"
#include "battle/squad/capture.hpp"
#include "battle/squad/siting.hpp"

#include <algorithm>

namespace lw::battle {
namespace {



bool enemySeenWithin(const SquadControl& c, Duration span, double metres) {
    const std::vector<SquadMember*> team = c.board.team();
    return std::ranges::any_of(c.board.sightings(), [&](const EnemyReport& enemy) {
        return c.now - enemy.at < span &&
               std::ranges::any_of(
                   team, [&](const SquadMember* member) { return within(member->position, enemy.position, metres); });
    });
}

std::optional<Vec2> roomToSearch(SquadControl& c) {
    if (!c.leadership.repertoire.searchesRooms && c.now < c.doctrine.searchRoomsAfter) {
        return std::nullopt;
    }
    return c.board.roomToCheck(c.field, c.board.leader, static_cast<int>(c.board.members.size()));
}

Vec2 placeToSearch(SquadControl& c) {
    const std::optional<Vec2> room = roomToSearch(c);
    return room ? *room : c.board.groundToSearch(c.field, c.centre());
}

// Patrol: travel in formation to somewhere that has not been searched.

void beginPatrol(SquadControl& c) {
    c.enter(Phase::Patrol);
    const std::optional<EnemyReport> enemy = c.nearestEnemy();
    const Vec2 goal = footing(c.field, enemy ? enemy->position : placeToSearch(c));
    c.plan.target = goal;
    if (c.field.night || c.field.at(c.centre()).room != 0) {
        c.board.formation = Formation::Column;
    } else {
        c.board.formation = c.board.enemiesDown() > 0 ? Formation::Line : Formation::Wedge;
    }
    for (SquadMember* member : c.board.team()) {
        c.task(*member, Signal::Patrol, goal, goal);
    }
}

bool continuePatrol(SquadControl& c) {
    const bool interrupted = enemySeenWithin(c, 2s, fieldSide) || roomAtHand(c);
    return !c.board.member(c.board.leader).ready && c.inPhase() < c.doctrine.patrolLegMost &&
           (!interrupted || c.plan.reason == PlanReason::Ordered);
}

// Ambush: lie up, hold fire until the enemy is close, and then all fire together.

void beginAmbush(SquadControl& c) {
    c.enter(Phase::Ambush);
    const std::optional<EnemyReport> enemy = c.nearestEnemy();
    const Vec2 from = c.plan.coverCentre.value_or(c.centre());
    const Vec2 ground = c.lastInSight(from, enemy ? enemy->position : c.expectedEnemy());
    c.plan.target = ground;
    c.plan.sprung = false;
    if (c.plan.coverCentre) {
        c.taskAbreast(c.board.team(), Signal::Ambush, *c.plan.coverCentre, ground, c.doctrine.firingLineSpacingM);
        return;
    }
    c.plan.coverCentre = from;
    for (SquadMember* member : c.board.team()) {
        c.task(*member, Signal::Ambush, member->position, ground);
    }
}

/// Opens fire when the time has come. True if it did.
bool spring(SquadControl& c, bool due) {
    const bool discovered = c.underFire(c.board.team());
    c.plan.goOrdered = c.plan.goOrdered || (discovered && !c.leadership.goHeld);
    c.plan.sprung = c.giveGo(due || discovered);
    if (c.plan.sprung) {
        c.plan.phaseBegan = c.now;
    }
    return c.plan.sprung;
}

bool firefightGoesOn(const SquadControl& c) {
    return c.inPhase() < 3s || (enemySeenWithin(c, c.doctrine.lull, daySightM) && c.inPhase() < c.doctrine.firefightMost);
}

bool continueAmbush(SquadControl& c) {
    const bool indefinite = c.plan.reason == PlanReason::Ordered;
    if (c.plan.sprung) {
        if (indefinite && !enemySeenWithin(c, 2 * c.doctrine.lull, daySightM) && c.inPhase() > c.doctrine.lull) {
            beginAmbush(c);
        }
        return indefinite || firefightGoesOn(c);
    }
    const bool hasty = c.plan.reason == PlanReason::EnemyClosing;
    return spring(c, enemySeenWithin(c, 2s, hasty ? daySightM : c.doctrine.killingGroundM)) || indefinite ||
           c.inPhase() < (hasty ? c.doctrine.hastyAmbushMost : c.doctrine.ambushMost);
}

// Raid: close in quietly, with a few round the flank, open fire together, and overrun the place.

void beginRaid(SquadControl& c) {
    c.enter(Phase::Raid);
    const std::optional<EnemyGroup> position = positionToAttack(c);
    const Vec2 target = position ? position->centre : objectiveFront(c);
    c.plan.target = target;
    c.plan.coverCentre = siteFiringLine(c, target, c.doctrine.raidRangeM);
    const std::vector<SquadMember*> team = c.board.team();
    const std::size_t flankers = team.size() / static_cast<std::size_t>(c.doctrine.raidFlankersOneIn);
    c.taskAbreast(std::span(team).first(team.size() - flankers), Signal::Raid, *c.plan.coverCentre, target, 2.5);
    if (flankers > 0) {
        c.plan.breachPoint = siteBreachPoint(c, target, *c.plan.coverCentre);
        c.taskAbreast(std::span(team).last(flankers), Signal::Raid, *c.plan.breachPoint, target, 2.5);
    }
}

bool continueRaid(SquadControl& c) {
    const std::vector<SquadMember*> team = c.board.team();
    if (c.plan.overrunning) {
        return !allReady(team) && c.inPhase() < c.doctrine.overrunMost;
    }
    if (!c.plan.sprung) {
        spring(c, allReady(team) || c.inPhase() > c.doctrine.raidApproachMost || enemySeenWithin(c, 2s, 12));
    } else if (!firefightGoesOn(c)) {
        c.plan.overrunning = true;
        c.plan.phaseBegan = c.now;
        c.taskAbreast(team, Signal::Breach, *c.plan.target, *c.plan.target, 2.5);
    }
    return true;
}

// Room clearing: the leader only starts it. Members share out the rooms through the blackboard.

void beginClearing(SquadControl& c) {
    c.enter(Phase::ClearRooms);
    c.plan.target = c.board.roomToCheck(c.field, c.board.leader, static_cast<int>(c.board.members.size()));
    for (SquadMember* member : c.board.team()) {
        c.task(*member, Signal::Clear, member->position, c.plan.target.value_or(c.field.objective));
    }
}

bool continueClearing(SquadControl& c) {
    c.plan.target = c.board.roomToCheck(c.field, c.board.leader, static_cast<int>(c.board.members.size()));
    if (!c.plan.target || c.plan.reason == PlanReason::Ordered || c.plan.reason == PlanReason::Briefed) {
        return c.plan.target.has_value();
    }
    const std::optional<EnemyGroup> outside = positionToAttack(c);
    return roomAtHand(c) && c.inPhase() < c.doctrine.clearingMost &&
           !(outside && (outside->dugIn || outside->strength > 1 || c.underFire(c.board.team())));
}

// Frontal: no plan. Everyone makes for the nearest known enemy, or for where the enemy is expected.

void beginAdvance(SquadControl& c) {
    c.enter(Phase::Advance);
    // So that everyone is sent afresh: one who has just taken command stands idle until then.
    c.plan.target.reset();
}

void steerAdvance(SquadControl& c) {
    const std::optional<EnemyReport> enemy = c.nearestEnemy();
    const Vec2 goal = footing(c.field, enemy ? enemy->position : placeToSearch(c));
    if (!c.plan.target || !within(*c.plan.target, goal, 5) || allReady(c.board.team())) {
        c.plan.target = goal;
        c.taskAbreast(c.board.team(), Signal::Advance, goal, goal, 1.5);
    }
}

// Withdrawal: half the side goes at once, and the rest fire for a moment first. So they take turns all the way out.

void beginWithdrawal(SquadControl& c) {
    c.enter(Phase::Withdraw);
    c.plan.target = c.field.exit;
    const std::optional<EnemyReport> enemy = c.nearestEnemy();
    bool covers = false;
    for (SquadMember& member : c.board.members) {
        if (member.active) {
            c.task(member, Signal::Abort, c.field.exit, enemy ? enemy->position : c.field.objective, covers ? 3s : 0s);
            covers = !covers;
        }
    }
}

} // namespace

bool roomAtHand(SquadControl& c) {
    const Vec2 here = c.board.member(c.board.leader).position;
    const bool enemyIndoors = std::ranges::any_of(c.board.sightings(), [&](const EnemyReport& enemy) {
        return c.field.at(enemy.position).room != 0 && within(enemy.position, here, c.doctrine.roomNearM);
    });
    const std::optional<Vec2> room =
        enemyIndoors ? c.board.roomToCheck(c.field, c.board.leader, static_cast<int>(c.board.members.size()))
                     : roomToSearch(c);
    return room && (within(*room, here, c.doctrine.roomNearM) || c.field.at(here).room != 0);
}

void beginManoeuvre(SquadControl& c) {
    switch (c.plan.manoeuvre) {
    case Manoeuvre::Assault: beginAssault(c); break;
    case Manoeuvre::Patrol: beginPatrol(c); break;
    case Manoeuvre::Ambush: beginAmbush(c); break;
    case Manoeuvre::Raid: beginRaid(c); break;
    case Manoeuvre::ClearRooms: beginClearing(c); break;
    case Manoeuvre::Frontal: beginAdvance(c); break;
    case Manoeuvre::Capture: beginCapture(c); break;
    case Manoeuvre::Withdrawal: beginWithdrawal(c); break;
    }
}

bool continueManoeuvre(SquadControl& c) {
    switch (c.plan.manoeuvre) {
    case Manoeuvre::Assault: return continueAssault(c);
    case Manoeuvre::Patrol: return continuePatrol(c);
    case Manoeuvre::Ambush: return continueAmbush(c);
    case Manoeuvre::Raid: return continueRaid(c);
    case Manoeuvre::ClearRooms: return continueClearing(c);
    case Manoeuvre::Frontal: steerAdvance(c); return c.plan.reason != PlanReason::Delegated;
    case Manoeuvre::Capture: return continueCapture(c);
    case Manoeuvre::Withdrawal: break;
    }
    return true;
}

} // namespace lw::battle
