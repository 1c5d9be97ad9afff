#include "battle/squad/assault.hpp"

#include "battle/field/queries.hpp"
#include "battle/squad/siting.hpp"

#include <algorithm>

namespace lw::battle {
namespace {




/// A cover team larger than this bounds in groups, of which there are never more than this.
constexpr std::size_t mostGroups = 4;

std::vector<SquadMember*> roleTakers(const SquadControl& c) {
    std::vector<SquadMember*> team = c.board.team();
    std::erase_if(team, [](const SquadMember* member) { return !member->takesRoles; });
    return team;
}

void rally(SquadControl& c) {
    const Vec2 here = c.centre();
    const bool first = c.leadership.phases.empty() && c.leadership.side == Faction::Squad;
    c.enter(Phase::Rally);
    const Vec2 mark = c.plan.target.value_or(c.field.objective);
    if (first) {
        c.taskAbreast(c.board.team(), Signal::Rally, c.field.rally, mark, 1.5);
        return;
    }
    // In the thick of things, only stragglers are called in.
    for (SquadMember* member : c.board.team()) {
        c.task(*member, Signal::Rally, within(member->position, here, 15) ? member->position : here, mark);
    }
}

void scout(SquadControl& c) {
    std::vector<SquadMember*> scouts = c.board.team(Role::Scout);
    if (c.plan.target || scouts.empty()) {
        c.enter(Phase::Plan);
        return;
    }
    c.enter(Phase::Scout);
    c.task(*scouts.front(), Signal::Scout, scouts.front()->position, objectiveFront(c));
}

/// True when the Scout has reported or fallen, or the Leader will wait no longer.
bool scoutingIsOver(SquadControl& c) {
    const std::vector<SquadMember*> scouts = c.board.team(Role::Scout);
    if (scouts.empty()) {
        return true;
    }
    if (scouts.front()->takenOver) {
        return positionToAttack(c).has_value();
    }
    if (scouts.front()->ready) {
        return true;
    }
    std::vector<SquadMember*> others = c.board.team();
    std::erase(others, scouts.front());
    if (!c.plan.recalled && (c.inPhase() > c.doctrine.scoutMost || c.underFire(others))) {
        c.plan.recalled = true;
        c.tell(*scouts.front(), Signal::Recall);
    }
    return c.inPhase() > c.doctrine.scoutMost + 5s;
}

/// Breach works in pairs, and someone must cover them.
void formTeams(SquadControl& c) {
    if (SquadMember& leader = c.board.member(c.board.leader); leader.takesRoles) {
        leader.role = Role::Leader;
    }
    const auto move = [&](Role from, Role to, std::size_t keep) {
        const std::vector<SquadMember*> donors = c.board.team(from);
        if (donors.size() > keep) {
            donors.back()->role = to;
        }
    };
    for (int vacancy = 0; vacancy < 2; ++vacancy) {
        if (c.board.team(Role::Breach).size() < 2) {
            move(Role::Cover, Role::Breach, 2);
        }
        if (c.board.team(Role::Breach).size() < 2) {
            move(Role::Scout, Role::Breach, 0);
        }
    }
    if (c.board.team(Role::Breach).empty()) {
        move(Role::Cover, Role::Breach, 1);
    }
    if (c.board.team(Role::Cover).empty()) {
        move(Role::Scout, Role::Cover, 0);
        move(Role::Breach, Role::Cover, 2);
    }
}

/// False if what was reported calls for another manoeuvre.
bool makePlan(SquadControl& c) {
    c.leadership.scouted = true;
    const std::optional<EnemyGroup> position = positionToAttack(c);
    const bool insisted = c.plan.reason == PlanReason::Ordered;
    if (!insisted && (!position || !isStrong(c, *position))) {
        return false;
    }
    const Vec2 target = position ? position->centre : objectiveFront(c);
    c.plan.target = target;
    c.plan.reason = c.plan.reason == PlanReason::Unscouted ? PlanReason::StrongPosition : c.plan.reason;
    if (!c.plan.coverCentre) {
        c.plan.coverCentre = siteFiringLine(c, target, c.doctrine.coverRangeM);
    }
    if (!c.plan.breachPoint) {
        c.plan.breachPoint = siteBreachPoint(c, target, *c.plan.coverCentre);
    }
    formTeams(c);
    c.enter(Phase::MoveUp);
    sendCoverTeam(c);
    sendBreachTeam(c);
    return true;
}

void passTurn(SquadControl& c) {
    const std::optional<int> group = c.board.passTurn();
    if (!group) {
        return;
    }
    TurnPassed passed{c.leadership.side, *group, {}};
    for (const SquadMember* member : c.board.team()) {
        if (member->hasTurn) {
            passed.movers.push_back(member->id);
            c.tell(*member, Signal::YourTurn);
        }
    }
    c.events.record(std::move(passed));
}

/// Only the loss of surprise stops the cover team short of a line that the player drew.
Haste reasonForHaste(SquadControl& c) {
    const std::vector<SquadMember*> breachers = c.board.team(Role::Breach);
    if (c.underFire(breachers)) {
        return Haste::Discovered;
    }
    if (!c.plan.lineDrawn && allReady(breachers) && std::ssize(c.board.team(Role::Cover)) < c.plan.coverSent) {
        return Haste::Losses;
    }
    return c.inPhase() > c.doctrine.moveUpMost * (c.plan.lineDrawn ? 2 : 1) ? Haste::Late : Haste::None;
}

void moveUp(SquadControl& c) {
    std::vector<SquadMember*> teams = c.board.team(Role::Breach);
    const std::vector<SquadMember*> cover = c.board.team(Role::Cover);
    teams.insert(teams.end(), cover.begin(), cover.end());
    // Whoever is recalled is in position where they stand, as soon as they have heard it.
    const bool inPosition = c.plan.recalled || allReady(teams);
    if (const Haste why = reasonForHaste(c); !inPosition && why != Haste::None && !c.leadership.goHeld) {
        c.plan.recalled = true;
        c.plan.haste = why;
        for (const SquadMember* member : teams) {
            c.tell(*member, Signal::Recall);
        }
    }
    if (c.giveGo(inPosition)) {
        c.enter(Phase::Go);
    } else if (!c.plan.recalled) {
        passTurn(c);
    }
}

bool positionStillFights(const SquadControl& c) {
    return std::ranges::any_of(c.board.sightings(), [&](const EnemyReport& enemy) {
        return c.now - enemy.at < 9s && within(enemy.position, *c.plan.target, 8);
    });
}

void breach(SquadControl& c) {
    c.enter(Phase::Breach);
    const Vec2 target = *c.plan.target;
    std::vector<SquadMember*> others = c.board.team();
    std::erase_if(others, [](const SquadMember* member) { return member->role == Role::Breach; });
    c.taskAbreast(c.board.team(Role::Breach), Signal::Breach, target, target, 2);
    c.taskAbreast(others, Signal::Breach, target + direction(target, c.centre()) * 7, target, 2.5, c.doctrine.followUp);
}

} // namespace

void sendCoverTeam(SquadControl& c) {
    const Vec2 target = *c.plan.target;
    std::vector<SquadMember*> cover = c.board.team(Role::Cover);
    c.taskAbreast(cover, Signal::MoveUp, *c.plan.coverCentre, target, c.doctrine.firingLineSpacingM);
    const Vec2 along = rightOf(direction(*c.plan.coverCentre, target));
    std::ranges::sort(cover, {},
                      [&](const SquadMember* each) { return std::pair(dot(along, each->tasking->post), each->id); });
    for (SquadMember& member : c.board.members) {
        member.group = -1;
    }
    const std::size_t groups = cover.size() <= mostGroups ? cover.size() : mostGroups - 1;
    for (std::size_t i = 0; i < cover.size(); ++i) {
        cover[i]->group = static_cast<int>(i * groups / cover.size());
        cover[i]->asksTurn = !cover[i]->hasTurn;
    }
    c.plan.recalled = false;
    c.plan.haste = Haste::None;
    c.plan.coverSent = static_cast<int>(cover.size());
    const Vec2 behind = *c.plan.coverCentre + direction(target, *c.plan.coverCentre) * 5;
    c.taskAbreast(c.board.team(Role::Leader), Signal::Execute, behind, target, c.doctrine.firingLineSpacingM);
}

void sendBreachTeam(SquadControl& c) {
    c.plan.recalled = false;
    c.taskAbreast(c.board.team(Role::Breach), Signal::MoveUp, *c.plan.breachPoint, *c.plan.target, 2.5);
}

bool canAssault(const SquadControl& c) {
    return c.leadership.repertoire.assaults && std::ssize(roleTakers(c)) >= c.doctrine.assaultFewest;
}

void beginAssault(SquadControl& c) {
    if (const std::optional<EnemyGroup> position = positionToAttack(c)) {
        c.plan.target = position->centre;
    }
    rally(c);
}

bool continueAssault(SquadControl& c) {
    switch (c.plan.phase) {
    case Phase::Rally:
        if (allReady(roleTakers(c)) || c.inPhase() > c.doctrine.rallyMost) {
            scout(c);
        }
        return true;
    case Phase::Scout:
        if (scoutingIsOver(c)) {
            c.enter(Phase::Plan);
        }
        return true;
    case Phase::Plan: return c.inPhase() < c.doctrine.planning || makePlan(c);
    case Phase::MoveUp: moveUp(c); return true;
    case Phase::Go:
        // With nobody left to go in first, the Leader plans afresh.
        if (c.board.team(Role::Breach).empty() && positionStillFights(c) && c.inPhase() > c.doctrine.strikeLeast) {
            return false;
        }
        if (c.inPhase() > (positionStillFights(c) ? c.doctrine.strikeMost : c.doctrine.strikeLeast)) {
            breach(c);
        }
        return true;
    default: {
        // The Scout has far to come, and is not waited for.
        std::vector<SquadMember*> stormers = roleTakers(c);
        std::erase_if(stormers,
                      [](const SquadMember* member) { return member->role == Role::Scout || member->takenOver; });
        return !allReady(stormers) && c.inPhase() < c.doctrine.breachMost;
    }
    }
}

} // namespace lw::battle
