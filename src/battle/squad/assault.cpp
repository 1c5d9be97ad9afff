#include "battle/squad/assault.hpp"

#include "battle/field/overlooks.hpp"
#include "battle/field/queries.hpp"
#include "battle/field/sight.hpp"
#include "battle/squad/positions.hpp"
#include "battle/squad/siting.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// A cover team larger than this bounds in groups, of which there are never more than this.
constexpr std::size_t mostGroups = 4;
constexpr double nearBreachPointM = 15;
/// An enemy who was reported this lately is taken to be watching still.
constexpr Duration stillWatching = 9s;

std::vector<SquadMember*> roleTakers(const SquadControl& control) {
    std::vector<SquadMember*> team = control.board.team();
    std::erase_if(team, [](const SquadMember* member) { return !member->takesRoles; });
    return team;
}

void rally(SquadControl& control) {
    const Spot here = control.centre();
    const bool first = control.leadership.phases.empty() && control.leadership.side == Faction::Squad;
    control.enter(Phase::Rally);
    const Spot mark = control.plan.target.value_or(control.field.objective);
    if (first) {
        control.taskAbreast(control.board.team(), Signal::Rally, control.field.rally, mark, 1.5);
        return;
    }
    // After the first rally, only stragglers are called in.
    for (SquadMember* member : control.board.team()) {
        control.task(*member, Signal::Rally, within(member->position, here, 15) ? member->position : here, mark);
    }
}

void scout(SquadControl& control) {
    std::vector<SquadMember*> scouts = control.board.team(Role::Scout);
    if (control.plan.target || scouts.empty()) {
        control.enter(Phase::Plan);
        return;
    }
    control.enter(Phase::Scout);
    control.task(*scouts.front(), Signal::Scout, scouts.front()->position, objectiveFront(control));
}

/// True when the Scout has reported or fallen, or the Leader will wait no longer.
bool scoutingIsOver(SquadControl& control) {
    const std::vector<SquadMember*> scouts = control.board.team(Role::Scout);
    if (scouts.empty()) {
        return true;
    }
    if (scouts.front()->takenOver) {
        return positionToAttack(control).has_value();
    }
    if (scouts.front()->ready) {
        return true;
    }
    std::vector<SquadMember*> others = control.board.team();
    std::erase(others, scouts.front());
    if (!control.plan.recalled && (control.inPhase() > control.doctrine.scoutMost || control.underFire(others))) {
        control.plan.recalled = true;
        control.tell(*scouts.front(), Signal::Recall);
    }
    return control.inPhase() > control.doctrine.scoutMost + 5s;
}

/// Reassigns roles so that there are two in Breach and at least one in Cover.
void formTeams(SquadControl& control) {
    if (SquadMember& leader = control.board.member(control.board.leader); leader.takesRoles) {
        leader.role = Role::Leader;
    }
    const auto move = [&](Role from, Role to, std::size_t keep) {
        const std::vector<SquadMember*> donors = control.board.team(from);
        if (donors.size() > keep) {
            donors.back()->role = to;
        }
    };
    for (int vacancy = 0; vacancy < 2; ++vacancy) {
        if (control.board.team(Role::Breach).size() < 2) {
            move(Role::Cover, Role::Breach, 2);
        }
        if (control.board.team(Role::Breach).size() < 2) {
            move(Role::Scout, Role::Breach, 0);
        }
    }
    if (control.board.team(Role::Breach).empty()) {
        move(Role::Cover, Role::Breach, 1);
    }
    if (control.board.team(Role::Cover).empty()) {
        move(Role::Scout, Role::Cover, 0);
        move(Role::Breach, Role::Cover, 2);
    }
}

/// False if what was reported calls for another manoeuvre.
bool makePlan(SquadControl& control) {
    control.leadership.scouted = true;
    const std::optional<EnemyGroup> position = positionToAttack(control);
    const bool insisted = control.plan.reason == PlanReason::Ordered;
    if (!insisted && (!position || !isStrong(control, *position))) {
        return false;
    }
    const Spot target = position ? position->centre : objectiveFront(control);
    control.plan.target = target;
    control.plan.reason =
        control.plan.reason == PlanReason::Unscouted ? PlanReason::StrongPosition : control.plan.reason;
    if (!control.plan.coverCentre) {
        control.plan.coverCentre = siteFiringLine(control, target, control.doctrine.coverRangeM);
    }
    if (!control.plan.breachPoint) {
        control.plan.breachPoint = siteBreachPoint(control, target, *control.plan.coverCentre);
    }
    noteAttackOn(control, target);
    formTeams(control);
    control.enter(Phase::MoveUp);
    sendCoverTeam(control);
    sendBreachTeam(control);
    return true;
}

void passTurn(SquadControl& control) {
    const std::optional<int> group = control.board.passTurn();
    if (!group) {
        return;
    }
    TurnPassed passed{control.leadership.side, *group, {}};
    for (const SquadMember* member : control.board.team()) {
        if (member->hasTurn) {
            passed.movers.push_back(member->id);
            control.tell(*member, Signal::YourTurn);
        }
    }
    control.events.record(std::move(passed));
}

/// A line that the player drew is gone through with, whatever it costs.
bool coverHasLosses(const SquadControl& control) {
    return !control.plan.lineDrawn && std::ssize(control.board.team(Role::Cover)) < control.plan.coverSent;
}

bool coverIsBeingHit(SquadControl& control) {
    std::vector<SquadMember*> hurt = control.board.team(Role::Cover);
    std::erase_if(hurt, [](const SquadMember* member) { return member->aid.health >= 1; });
    return !control.plan.lineDrawn && control.underFire(hurt);
}

/// For a line that the player drew, losses are no reason, and the time allowed is doubled.
Haste reasonForHaste(SquadControl& control) {
    const std::vector<SquadMember*> breachers = control.board.team(Role::Breach);
    // One who is shot at far from the post does better to go on round.
    const auto isNearPost = [&](const SquadMember* member) {
        return !member->tasking || within(member->position, member->tasking->post, nearBreachPointM);
    };
    if (control.underFire(breachers) && std::ranges::any_of(breachers, isNearPost)) {
        return Haste::Discovered;
    }
    if (allReady(breachers) && (coverHasLosses(control) || coverIsBeingHit(control))) {
        return Haste::Losses;
    }
    return control.inPhase() > control.doctrine.moveUpMost * (control.plan.lineDrawn ? 2 : 1) ? Haste::Late
                                                                                              : Haste::None;
}

void moveUp(SquadControl& control) {
    std::vector<SquadMember*> teams = control.board.team(Role::Breach);
    const std::vector<SquadMember*> cover = control.board.team(Role::Cover);
    teams.insert(teams.end(), cover.begin(), cover.end());
    // Whoever is recalled is in position where they stand, as soon as they have heard it.
    const bool inPosition = control.plan.recalled || allReady(teams);
    // While the player holds the go there is no hurry, but losses still stop the move.
    if (const Haste why = reasonForHaste(control);
        !inPosition && why != Haste::None && (!control.leadership.goHeld || why == Haste::Losses)) {
        control.plan.recalled = true;
        control.plan.haste = why;
        for (const SquadMember* member : teams) {
            control.tell(*member, Signal::Recall);
        }
    }
    if (control.giveGo(inPosition)) {
        control.enter(Phase::Go);
    } else if (!control.plan.recalled && !coverHasLosses(control)) {
        passTurn(control);
    }
}

/// Those on its flanks count too.
bool positionStillFights(const SquadControl& control) {
    return std::ranges::any_of(control.board.sightings(), [&](const EnemyReport& enemy) {
        return control.now - enemy.at < stillWatching &&
               within(enemy.position, *control.plan.target, 2 * control.doctrine.positionRadiusM);
    });
}

/// Whether those who stormed the position would come under fire from another, or from a window or a roof.
bool positionIsCovered(const SquadControl& control) {
    const Field& field = control.field;
    const Spot target = *control.plan.target;
    return std::ranges::any_of(control.board.sightings(), [&](const EnemyReport& enemy) {
        const bool housed = enemy.position.level > 0 || isIndoors(field, enemy.position);
        return (enemy.dugIn || (housed && control.now - enemy.at < stillWatching)) &&
               !within(enemy.position, target, control.doctrine.positionRadiusM) &&
               within(enemy.position, target, daySightM * field.sky.sight) && overlooks(field, enemy.position, target);
    });
}

void breach(SquadControl& control) {
    control.enter(Phase::Breach);
    const Spot target = *control.plan.target;
    std::vector<SquadMember*> others = control.board.team();
    std::erase_if(others, [](const SquadMember* member) { return member->role == Role::Breach; });
    control.taskAbreast(control.board.team(Role::Breach), Signal::Breach, target, target, 2);
    control.taskAbreast(others, Signal::Breach, target + direction(target, control.centre()) * 7, target, 2.5,
                        control.doctrine.followUp);
}

/// Whether the target is a window from which the enemy has fallen or gone.
bool windowIsEmpty(const SquadControl& control) {
    return isIndoors(control.field, *control.plan.target) && control.plan.reason != PlanReason::Ordered &&
           std::ranges::none_of(control.board.sightings(), [&](const EnemyReport& enemy) {
               return within(enemy.position, *control.plan.target, control.doctrine.positionRadiusM);
           });
}

bool someoneIsBleeding(const SquadControl& control) {
    return std::ranges::any_of(control.board.members,
                               [](const SquadMember& member) { return member.down && member.aid.bleedsOutAt; });
}

/// False if the Assault ends here.
bool strike(SquadControl& control) {
    const bool fights = positionStillFights(control);
    // With nobody left to go in first, the Leader plans afresh.
    if (control.board.team(Role::Breach).empty() && fights && control.inPhase() > control.doctrine.strikeLeast) {
        return false;
    }
    const bool lingers = fights || (control.plan.reason != PlanReason::Ordered && someoneIsBleeding(control));
    if (control.inPhase() <= (lingers ? control.doctrine.strikeMost : control.doctrine.strikeLeast)) {
        return true;
    }
    // A building is not stormed, but cleared room by room. Whatever covers a position is attacked first.
    if (isIndoors(control.field, *control.plan.target) ||
        (control.plan.reason != PlanReason::Ordered && positionIsCovered(control))) {
        return false;
    }
    breach(control);
    return true;
}

} // namespace

void sendCoverTeam(SquadControl& control) {
    const Spot target = *control.plan.target;
    std::vector<SquadMember*> cover = control.board.team(Role::Cover);
    manFiringLine(control, cover, Signal::MoveUp, control.doctrine.firingLineSpacingM);
    const Vec2 along = rightOf(direction(*control.plan.coverCentre, target));
    std::ranges::sort(cover, {},
                      [&](const SquadMember* each) { return std::pair(dot(along, each->tasking->post), each->id); });
    for (SquadMember& member : control.board.members) {
        member.group = -1;
    }
    const std::size_t groups = cover.size() <= mostGroups ? cover.size() : mostGroups - 1;
    for (std::size_t i = 0; i < cover.size(); ++i) {
        cover[i]->group = static_cast<int>(i * groups / cover.size());
        cover[i]->asksTurn = !cover[i]->hasTurn;
    }
    control.plan.recalled = false;
    control.plan.haste = Haste::None;
    control.plan.coverSent = static_cast<int>(cover.size());
    const Spot behind = *control.plan.coverCentre + direction(target, *control.plan.coverCentre) * 5;
    std::vector<SquadMember*> support = control.board.team(Role::Leader);
    std::ranges::copy(control.board.team(Role::Scout), std::back_inserter(support));
    control.taskAbreast(support, Signal::Execute, behind, target, control.doctrine.firingLineSpacingM);
}

void sendBreachTeam(SquadControl& control) {
    control.plan.recalled = false;
    control.taskAbreast(control.board.team(Role::Breach), Signal::MoveUp, *control.plan.breachPoint,
                        *control.plan.target, 2.5);
}

bool canAssault(const SquadControl& control) {
    return control.leadership.repertoire.assaults && std::ssize(roleTakers(control)) >= control.doctrine.assaultFewest;
}

void beginAssault(SquadControl& control) {
    if (const std::optional<EnemyGroup> position = positionToAttack(control)) {
        control.plan.target = position->centre;
    }
    rally(control);
}

bool continueAssault(SquadControl& control) {
    switch (control.plan.phase) {
    case Phase::Rally:
        // With an enemy firing on them, they are better off on their way to their posts.
        if (allReady(roleTakers(control)) || control.inPhase() > control.doctrine.rallyMost ||
            (control.plan.target && control.underFire(control.board.team()))) {
            scout(control);
        }
        return true;
    case Phase::Scout:
        if (scoutingIsOver(control)) {
            control.enter(Phase::Plan);
        }
        return true;
    case Phase::Plan: return control.inPhase() < control.doctrine.planning || makePlan(control);
    case Phase::MoveUp: moveUp(control); return !windowIsEmpty(control);
    case Phase::Go: return strike(control);
    default: {
        // The Scout has far to come, and is not waited for.
        std::vector<SquadMember*> stormers = roleTakers(control);
        std::erase_if(stormers,
                      [](const SquadMember* member) { return member->role == Role::Scout || member->takenOver; });
        return !allReady(stormers) && control.inPhase() < control.doctrine.breachMost;
    }
    }
}

} // namespace lw::battle
