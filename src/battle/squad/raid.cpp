#include "battle/squad/raid.hpp"

#include "battle/squad/assault.hpp"
#include "battle/squad/firefight.hpp"
#include "battle/squad/positions.hpp"
#include "battle/squad/siting.hpp"

namespace lw::battle {
namespace {

constexpr double raidSpacingM = 2.5;
/// An enemy this near will find the team before it is in place.
constexpr double stumbledOnM = 12;

bool provesTooStrong(const SquadControl& control) {
    if (control.plan.reason != PlanReason::WeakPosition || !canAssault(control)) {
        return false;
    }
    const std::optional<EnemyGroup> position = positionToAttack(control);
    return position && isStrong(control, *position);
}

} // namespace

void beginRaid(SquadControl& control) {
    control.enter(Phase::Raid);
    const std::optional<EnemyGroup> position = positionToAttack(control);
    const Spot target = position ? position->centre : objectiveFront(control);
    control.plan.target = target;
    control.plan.coverCentre = siteFiringLine(control, target, control.doctrine.raidRangeM);
    noteAttackOn(control, target);
    const std::vector<SquadMember*> team = control.board.team();
    const std::size_t flankers = team.size() / static_cast<std::size_t>(control.doctrine.raidFlankersOneIn);
    manFiringLine(control, std::span(team).first(team.size() - flankers), Signal::Raid, raidSpacingM);
    if (flankers > 0) {
        control.plan.breachPoint = siteBreachPoint(control, target, *control.plan.coverCentre);
        control.taskAbreast(std::span(team).last(flankers), Signal::Raid, *control.plan.breachPoint, target,
                            raidSpacingM);
    }
}

bool continueRaid(SquadControl& control) {
    const std::vector<SquadMember*> team = control.board.team();
    if (control.plan.overrunning) {
        return !allReady(team) && control.inPhase() < control.doctrine.overrunMost;
    }
    if (!control.plan.sprung) {
        if (provesTooStrong(control)) {
            return false;
        }
        openFireIfDue(control, allReady(team) || control.inPhase() > control.doctrine.raidApproachMost ||
                                   control.enemySeenWithin(2s, stumbledOnM));
    } else if (!firefightGoesOn(control)) {
        if (isIndoors(control.field, *control.plan.target) || provesTooStrong(control)) {
            return false;
        }
        control.plan.overrunning = true;
        control.plan.phaseBegan = control.now;
        control.taskAbreast(team, Signal::Breach, *control.plan.target, *control.plan.target, raidSpacingM);
    }
    return true;
}

} // namespace lw::battle
