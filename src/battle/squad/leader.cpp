#include "battle/squad/leader.hpp"

#include "battle/squad/assault.hpp"
#include "battle/squad/capture.hpp"
#include "battle/squad/manoeuvres.hpp"
#include "battle/squad/siting.hpp"

#include <algorithm>

namespace lw::battle {
namespace {



/// Finds a leader if there is none. False if nobody is left.
bool fillCommand(SquadControl& c) {
    Blackboard& board = c.board;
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
    // Those with a job that nobody else can do are the last to be taken from it.
    constexpr PerEnum<Role, int> reluctance{{0, 2, 1, 3}};
    SquadMember& heir =
        *std::ranges::min(team, {}, [&](const SquadMember* member) { return reluctance[member->role]; });
    board.leader = heir.id;
    if (c.leadership.side == Faction::Squad && heir.role != Role::Leader) {
        heir.role = Role::Leader;
        heir.asksTurn = heir.hasTurn = false;
        heir.group = -1;
        if (c.plan.manoeuvre == Manoeuvre::Assault && heir.tasking) {
            const bool storming = c.plan.phase == Phase::Breach;
            c.task(heir, storming ? Signal::Breach : Signal::Execute, storming ? heir.tasking->post : heir.position,
                   heir.tasking->mark);
        } else if (c.leadership.begun) {
            beginManoeuvre(c);
        }
    }
    return true;
}

bool isHopeless(const SquadControl& c) {
    const auto all = static_cast<int>(c.board.members.size());
    const auto left = static_cast<int>(std::ranges::count_if(c.board.members, &SquadMember::active));
    const Repertoire& repertoire = c.leadership.repertoire;
    if (repertoire.breaks && left < all && !c.awaitsReinforcements) {
        return left <= std::max(1.0, c.doctrine.breakAt * all) || (c.now > c.doctrine.wearyAfter && left <= c.doctrine.wearyBreakAt * all);
    }
    const auto enemies = static_cast<int>(c.board.sightings().size());
    return repertoire.mayWithdraw && left <= c.doctrine.withdrawAt * all && enemies >= left;
}

bool enemyIsClosing(const SquadControl& c) {
    const Vec2 here = c.centre();
    return std::ranges::any_of(c.board.sightings(), [&](const EnemyReport& enemy) {
        return !enemy.dugIn && c.now - enemy.at < 4s && within(enemy.position, here, c.doctrine.closingM) &&
               c.field.at(enemy.position).room == c.field.at(here).room;
    });
}

Plan choose(SquadControl& c) {
    const Repertoire& repertoire = c.leadership.repertoire;
    if (!repertoire.plans) {
        return {Manoeuvre::Frontal, PlanReason::NoPlan};
    }
    const bool justWaited = c.leadership.begun && c.plan.manoeuvre == Manoeuvre::Ambush;
    if (!justWaited && enemyIsClosing(c) && (!repertoire.breaks || repertoire.holdsGround)) {
        return {Manoeuvre::Ambush, PlanReason::EnemyClosing};
    }
    if (!justWaited && repertoire.holdsGround && (!c.leadership.begun || !c.board.sightings().empty())) {
        return {Manoeuvre::Ambush, PlanReason::HoldingGround};
    }
    if (const std::optional<EnemyGroup> position = positionToAttack(c)) {
        const bool strong = isStrong(c, *position);
        return {strong && canAssault(c) ? Manoeuvre::Assault : Manoeuvre::Raid,
                strong ? PlanReason::StrongPosition : PlanReason::WeakPosition};
    }
    if (canAssault(c) && repertoire.scouts && !c.leadership.scouted && c.board.enemiesDown() == 0) {
        return {Manoeuvre::Assault, PlanReason::Unscouted};
    }
    return roomAtHand(c) ? Plan{Manoeuvre::ClearRooms, PlanReason::RoomsUnchecked}
                         : Plan{Manoeuvre::Patrol, PlanReason::NoContact};
}

/// An Assault that has not yet gone in is put off when the enemy comes out to meet it.
bool isSpoiled(const SquadControl& c) {
    const bool preparing = c.plan.manoeuvre == Manoeuvre::Assault && c.plan.phase <= Phase::Scout;
    return preparing && c.plan.reason != PlanReason::Ordered && c.inPhase() > 5s && enemyIsClosing(c) &&
           c.underFire(c.board.team(Role::Cover));
}

} // namespace

void changePlan(SquadControl& command, Plan plan) {
    command.plan = plan;
    command.leadership.begun = true;
    if (fillCommand(command)) {
        beginManoeuvre(command);
    }
}

void lead(SquadControl& c) {
    c.board.survey(c.field, c.now);
    if (!fillCommand(c) || (c.leadership.begun && c.plan.manoeuvre == Manoeuvre::Withdrawal)) {
        return;
    }
    if (c.plan.reason != PlanReason::Ordered && isHopeless(c)) {
        changePlan(c, {Manoeuvre::Withdrawal, PlanReason::Hopeless});
        return;
    }
    // A garrison goes about its business until it knows of an enemy.
    const bool unaware = !c.leadership.begun && c.leadership.repertoire.holdsGround && c.leadership.repertoire.breaks &&
                         c.board.sightings().empty();
    if (c.board.team().empty() || unaware) {
        return;
    }
    if (c.leadership.repertoire.plans && c.plan.reason != PlanReason::Ordered && c.plan.manoeuvre != Manoeuvre::Capture &&
        captureIsWorthIt(c)) {
        changePlan(c, {Manoeuvre::Capture, PlanReason::WantedAlive});
    } else if (!c.leadership.begun || isSpoiled(c) || !continueManoeuvre(c)) {
        changePlan(c, choose(c));
    }
}

void enlist(SquadControl& c, SquadMember& newcomer) {
    if (c.leadership.begun && fillCommand(c)) {
        const std::optional<EnemyReport> enemy = c.nearestEnemy();
        const Vec2 goal = enemy ? enemy->position : c.field.objective;
        c.task(newcomer, c.plan.manoeuvre == Manoeuvre::Withdrawal ? Signal::Abort : Signal::Advance, goal, goal);
    }
}

} // namespace lw::battle
