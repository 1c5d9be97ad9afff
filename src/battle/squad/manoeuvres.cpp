#include "battle/squad/manoeuvres.hpp"

#include "battle/field/queries.hpp"
#include "battle/squad/ambush.hpp"
#include "battle/squad/assault.hpp"
#include "battle/squad/capture.hpp"
#include "battle/squad/objective_manoeuvres.hpp"
#include "battle/squad/raid.hpp"
#include "battle/squad/searching.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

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
    const bool interrupted = control.enemySeenWithin(2s, control.field.side()) || roomAtHand(control);
    return !control.board.member(control.board.leader).ready && control.inPhase() < control.doctrine.patrolLegMost &&
           (!interrupted || control.plan.reason == PlanReason::Ordered);
}

// Frontal: no plan. Everyone makes for the nearest known enemy, or for where the enemy is expected.

void beginAdvance(SquadControl& control) {
    control.enter(Phase::Advance);
    // So that everyone is sent afresh: one who has just taken command stands idle until then.
    control.plan.target.reset();
}

void steerAdvance(SquadControl& control) {
    const std::optional<EnemyReport> enemy = control.nearestEnemy();
    const SquadAim& aim = control.leadership.aim;
    const auto withoutEnemy = [&] { return aim.kind == SquadAim::Kind::Sweep ? placeToSearch(control) : *aim.at; };
    const Spot goal = nearestFreeSpot(control.field, enemy ? enemy->position : withoutEnemy());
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
                         covers && member.id != control.board.leader ? 3s : 0s);
            covers = !covers;
        }
    }
}

} // namespace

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
    case Manoeuvre::Approach: beginApproach(control); break;
    case Manoeuvre::Secure: beginSecuring(control); break;
    case Manoeuvre::Extraction: beginExtraction(control); break;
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
    case Manoeuvre::Approach: return continueApproach(control);
    case Manoeuvre::Secure: return continueSecuring(control);
    case Manoeuvre::Extraction: return continueExtraction(control);
    case Manoeuvre::Withdrawal: break;
    }
    return true;
}

} // namespace lw::battle
