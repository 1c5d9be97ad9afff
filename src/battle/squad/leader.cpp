#include "battle/squad/leader.hpp"

#include "battle/squad/ambush.hpp"
#include "battle/squad/assault.hpp"
#include "battle/squad/capture.hpp"
#include "battle/squad/manoeuvres.hpp"
#include "battle/squad/objective_manoeuvres.hpp"
#include "battle/squad/positions.hpp"
#include "battle/squad/rescue.hpp"
#include "battle/squad/searching.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double pursuesWithinM = 45;
constexpr Duration runsBetweenStands = 4s;

/// Finds a leader if there is none. False if nobody is left.
bool ensureLeader(SquadControl& control) {
    Blackboard& board = control.board;
    const std::vector<SquadMember*> team = board.team();
    if (board.leader != AgentId{} && board.member(board.leader).active &&
        (team.empty() || board.member(board.leader).followsLeader)) {
        return true;
    }
    if (team.empty()) {
        const auto anyone = std::ranges::find_if(board.members, &SquadMember::active);
        board.leader = anyone == board.members.end() ? AgentId{} : anyone->id;
        return board.leader != AgentId{};
    }
    // Breach and the Scout are the hardest to replace, so they are the last to be made Leader.
    constexpr PerEnum<Role, int> reluctance{{0, 2, 1, 3}};
    SquadMember& successor =
        *std::ranges::min(team, {}, [&](const SquadMember* member) { return reluctance[member->role]; });
    board.leader = successor.id;
    if (control.leadership.side == Faction::Squad && successor.role != Role::Leader) {
        successor.role = Role::Leader;
        successor.asksTurn = successor.hasTurn = false;
        successor.group = -1;
        if (control.plan.manoeuvre == Manoeuvre::Assault && successor.tasking) {
            const bool storming = control.plan.phase == Phase::Breach;
            control.task(successor, storming ? Signal::Breach : Signal::Execute,
                         storming ? successor.tasking->post : successor.position, successor.tasking->mark);
        } else if (control.leadership.begun) {
            beginManoeuvre(control);
        }
    }
    return true;
}

bool isHopeless(const SquadControl& control) {
    const auto all = static_cast<int>(std::ranges::count(control.board.members, false, &SquadMember::auxiliary));
    const auto left = static_cast<int>(std::ranges::count_if(
        control.board.members, [](const SquadMember& each) { return each.active && !each.auxiliary; }));
    const Repertoire& repertoire = control.leadership.repertoire;
    if (repertoire.breaks && left < all && !control.awaitsReinforcements) {
        return left <= std::max(1.0, control.doctrine.breakAt * all) ||
               (control.now > control.doctrine.wearyAfter && left <= control.doctrine.wearyBreakAt * all);
    }
    const auto enemies = static_cast<int>(control.board.sightings().size());
    return repertoire.mayWithdraw && left <= control.doctrine.withdrawAt * all && enemies >= left;
}

bool enemyIsClosing(const SquadControl& control) {
    const Spot here = control.centre();
    return std::ranges::any_of(control.board.sightings(), [&](const EnemyReport& enemy) {
        return !enemy.dugIn && control.now - enemy.at < 4s && within(enemy.position, here, control.doctrine.closingM) &&
               control.field.at(enemy.position).room == control.field.at(here).room &&
               control.barsTheWay(enemy.position, here);
    });
}

/// A squad that is leaving turns on whoever follows it, unless it is in haste or has not been found.
bool isPursued(const SquadControl& control) {
    const Spot here = control.centre();
    return control.leadership.repertoire.plans && !control.hurries() && !control.sneaks() &&
           std::ranges::any_of(control.board.sightings(), [&](const EnemyReport& enemy) {
               return !enemy.dugIn && control.now - enemy.at < 2s && within(enemy.position, here, pursuesWithinM);
           });
}

/// It stops firing over the head of the one whom it came to take when that can no longer be done, or afforded.
bool canSpare(const SquadControl& control) {
    const std::vector<SquadMember>& all = control.board.members;
    const auto soldiers = std::ranges::count(all, false, &SquadMember::auxiliary);
    const auto left =
        std::ranges::count_if(all, [](const SquadMember& each) { return each.active && !each.auxiliary; });
    return control.leadership.repertoire.plans && 3 * left > 2 * soldiers &&
           std::ranges::any_of(all, [](const SquadMember& each) { return each.active && each.hasBaton; });
}
bool scoutsFirst(const SquadControl& control) {
    const Leadership& leadership = control.leadership;
    return canAssault(control) && leadership.repertoire.scouts && !leadership.scouted &&
           control.board.enemiesDown() == 0 &&
           (!leadership.aim.at || (leadership.aim.inStronghold && control.tempo.care == rules::Care::Covered));
}

/// For when no enemy has to be fought first.
Plan chooseWithoutEnemy(SquadControl& control) {
    const SquadAim& aim = control.leadership.aim;
    if (scoutsFirst(control)) {
        return {Manoeuvre::Assault, PlanReason::Unscouted};
    }
    const bool sweeps = aim.kind == SquadAim::Kind::Sweep;
    if (sweeps && aim.at && !control.leadership.closedIn && !hasClosedIn(control)) {
        return {Manoeuvre::Approach, PlanReason::ObjectiveAhead};
    }
    if (roomAtHand(control)) {
        return {Manoeuvre::ClearRooms, PlanReason::RoomsUnchecked};
    }
    if (sweeps) {
        return {Manoeuvre::Patrol, PlanReason::NoContact};
    }
    return hasClosedIn(control) ? Plan{Manoeuvre::Secure, PlanReason::ObjectiveAtHand}
                                : Plan{Manoeuvre::Approach, PlanReason::ObjectiveAhead};
}

Plan choose(SquadControl& control) {
    const Repertoire& repertoire = control.leadership.repertoire;
    const SquadAim& aim = control.leadership.aim;
    if (aim.kind == SquadAim::Kind::Leave) {
        return control.plan.manoeuvre != Manoeuvre::Ambush && isPursued(control)
                   ? Plan{Manoeuvre::Ambush, PlanReason::EnemyClosing}
                   : Plan{Manoeuvre::Extraction, PlanReason::TimeToLeave};
    }
    if (!repertoire.plans) {
        return {Manoeuvre::Frontal, PlanReason::NoPlan};
    }
    if (aim.kind != SquadAim::Kind::Sweep && (aim.kind == SquadAim::Kind::Hold || control.hurries()) &&
        hasClosedIn(control)) {
        return {Manoeuvre::Secure, PlanReason::ObjectiveAtHand};
    }
    const bool justWaited = control.leadership.begun && control.plan.manoeuvre == Manoeuvre::Ambush;
    if (repertoire.holdsGround && waitsForTheEnemy(control)) {
        return {Manoeuvre::Ambush, PlanReason::HoldingGround};
    }
    if (!justWaited && enemyIsClosing(control) && (!repertoire.breaks || repertoire.holdsGround)) {
        return {Manoeuvre::Ambush, PlanReason::EnemyClosing};
    }
    if (!justWaited && repertoire.holdsGround && (!control.leadership.begun || !control.board.sightings().empty())) {
        return {Manoeuvre::Ambush, PlanReason::HoldingGround};
    }
    if (const std::optional<EnemyGroup> position = positionToAttack(control)) {
        const bool strong = isStrong(control, *position);
        return {strong && canAssault(control) ? Manoeuvre::Assault : Manoeuvre::Raid,
                strong ? PlanReason::StrongPosition : PlanReason::WeakPosition};
    }
    return chooseWithoutEnemy(control);
}

/// A fight that has begun is seen through, unless it is time to leave.
bool aimHasMovedOn(const SquadControl& control) {
    const Plan& plan = control.plan;
    const bool fighting = plan.manoeuvre == Manoeuvre::Ambush || plan.manoeuvre == Manoeuvre::Raid ||
                          (plan.manoeuvre == Manoeuvre::Assault && plan.phase > Phase::Plan);
    return plan.aimSerial != control.leadership.aim.serial && plan.reason != PlanReason::Ordered &&
           (!fighting || control.leadership.aim.kind == SquadAim::Kind::Leave);
}

bool extractionIsPreempted(const SquadControl& control) {
    return control.plan.manoeuvre == Manoeuvre::Extraction && control.plan.reason != PlanReason::Ordered &&
           !control.plan.recalled && control.inPhase() > runsBetweenStands && isPursued(control);
}
/// An Assault that has not yet gone in is put off when the enemy comes out to meet it.
bool assaultIsPreempted(const SquadControl& control) {
    const bool preparing = control.plan.manoeuvre == Manoeuvre::Assault && control.plan.phase <= Phase::Scout;
    return preparing && control.plan.reason != PlanReason::Ordered && control.inPhase() > 5s &&
           enemyIsClosing(control) && control.underFire(control.board.team(Role::Cover));
}

} // namespace

void changePlan(SquadControl& control, Plan plan) {
    control.plan = std::move(plan);
    control.plan.aimSerial = control.leadership.aim.serial;
    control.leadership.begun = true;
    if (ensureLeader(control)) {
        beginManoeuvre(control);
    }
}

void lead(SquadControl& control) {
    reviewSearch(control);
    if (!ensureLeader(control) || (control.leadership.begun && control.plan.manoeuvre == Manoeuvre::Withdrawal)) {
        return;
    }
    if (!control.board.sightings().empty()) {
        control.leadership.contactAt = control.now;
    }
    rescueTheFallen(control);
    if (control.board.spared != AgentId{} && !canSpare(control)) {
        control.board.spared = {};
    }
    const bool boarding = control.plan.manoeuvre == Manoeuvre::Extraction && control.plan.recalled;
    if (control.plan.reason != PlanReason::Ordered && !boarding && isHopeless(control)) {
        changePlan(control, {Manoeuvre::Withdrawal, PlanReason::Hopeless});
        return;
    }
    // A garrison needs no orders until it knows of an enemy.
    const bool unaware = !control.leadership.begun && control.leadership.repertoire.holdsGround &&
                         control.leadership.repertoire.breaks && control.board.sightings().empty();
    if (control.board.team().empty() || unaware) {
        return;
    }
    if (control.leadership.repertoire.plans && control.plan.reason != PlanReason::Ordered &&
        control.plan.manoeuvre != Manoeuvre::Capture && control.leadership.aim.kind == SquadAim::Kind::Sweep &&
        captureIsWorthIt(control)) {
        changePlan(control, {Manoeuvre::Capture, PlanReason::WantedAlive});
    } else if (!control.leadership.begun || aimHasMovedOn(control) || assaultIsPreempted(control) ||
               extractionIsPreempted(control) || !continueManoeuvre(control)) {
        changePlan(control, choose(control));
    }
}

void enlist(SquadControl& control, SquadMember& newcomer) {
    if (control.leadership.begun && ensureLeader(control)) {
        const std::optional<EnemyReport> enemy = control.nearestEnemy();
        const Spot goal = enemy ? enemy->position : control.field.objective;
        control.task(newcomer, control.plan.manoeuvre == Manoeuvre::Withdrawal ? Signal::Abort : Signal::Advance, goal,
                     goal);
    }
}

} // namespace lw::battle
