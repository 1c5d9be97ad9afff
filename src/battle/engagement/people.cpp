#include "battle/engagement/people.hpp"

#include "battle/engagement/muster.hpp"
#include "battle/true_state/harm.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double reachesPeopleM = 4;
constexpr double reachesVehicleM = 12;
constexpr double escortsWithinM = 24;
constexpr double arrivesWithinM = 4.5;
/// One who follows a soldier runs on alone once that soldier is this near to the end.
constexpr double runsOnFromM = 22;
constexpr double followsLeaderWithinM = 30;

/// Null if none is left.
const Agent* nearestSoldier(const BattleState& state, Spot to) {
    const Agent* nearest = nullptr;
    for (const Agent& agent : state.agents) {
        if (agent.isSoldier() && agent.active() &&
            (!nearest || roughWalkM(agent.body.position, to) < roughWalkM(nearest->body.position, to))) {
            nearest = &agent;
        }
    }
    return nearest;
}

Spot postOfFollower(const BattleState& state, const Agent& nearest, Spot here, Spot destination) {
    const AgentId leader = state.boards[Faction::Squad].leader;
    const bool followsLeader = state.has(leader) && state[leader].active() &&
                               !nearest.mind.tasks[Layer::Order].active &&
                               within(state[leader].body.position, here, followsLeaderWithinM);
    const Spot guide = (followsLeader ? state[leader] : nearest).body.position;
    return within(guide, destination, runsOnFromM) ? destination : guide;
}

void setOut(BattleState& state, ObjectiveProgress& objective, PeopleGroup& group) {
    group.reached = objective.touched = true;
    if (group.people.empty()) {
        admitPeople(state, objective, group);
    }
    for (const AgentId id : group.people) {
        state[id].mind.inbox.push_back(Signal::Advance);
    }
    if (state.has(group.vehicle)) {
        state[group.vehicle].mind.inbox.push_back(Signal::Advance);
    }
    state.record(true, ObjectiveInHand{objective.id});
}

void guide(BattleState& state, const ObjectiveProgress& objective, Agent& led) {
    const Spot here = led.body.position;
    const Agent* soldier = nearestSoldier(state, here);
    if (!led.isInTheOpen()) {
        return;
    }
    if (withinOnLevel(here, objective.destination, arrivesWithinM)) {
        takeOutOfFight(state, led, Status::Escaped);
        return;
    }
    const bool follows =
        soldier != nullptr && objective.rule->kind == rules::ObjectiveKind::Escort && !objective.rule->vehicle;
    led.mind.tasking.post =
        follows ? postOfFollower(state, *soldier, here, objective.destination) : objective.destination;
    if (soldier && within(soldier->body.position, here, escortsWithinM)) {
        led.mind.escortedAt = state.now;
    }
}

} // namespace

Headcount countPeople(const BattleState& state, const ObjectiveProgress& objective) {
    Headcount count;
    for (const PeopleGroup& group : objective.groups) {
        count.waiting += group.people.empty() ? objective.rule->groupSize : 0;
        for (const AgentId id : group.people) {
            count.safe += state[id].body.status == Status::Escaped ? 1 : 0;
            (group.reached ? count.underWay : count.waiting) += state[id].active() ? 1 : 0;
        }
    }
    return count;
}

std::optional<Spot> placeOf(const BattleState& state, const PeopleGroup& group) {
    const auto first = std::ranges::find_if(group.people, [&](AgentId id) { return state[id].active(); });
    if (first == group.people.end()) {
        return group.people.empty() ? std::optional(group.at) : std::nullopt;
    }
    return state[*first].body.position;
}

void leadPeople(BattleState& state, ObjectiveProgress& objective, Duration elapsed) {
    const rules::ObjectiveRule& rule = *objective.rule;
    for (PeopleGroup& group : objective.groups) {
        const std::optional<Spot> here = placeOf(state, group);
        const Agent* soldier = here ? nearestSoldier(state, *here) : nullptr;
        // A convoy sets out together.
        const bool called = rule.vehicle && objective.touched;
        // Captives do not outlive the failure of their rescue.
        const bool alive = !group.people.empty() || objective.status != ObjectiveStatus::Failed;
        if (!group.reached && soldier && alive &&
            (called || withinOnLevel(soldier->body.position, *here, rule.vehicle ? reachesVehicleM : reachesPeopleM))) {
            group.worked += elapsed;
            if (group.worked >= rule.work) {
                setOut(state, objective, group);
            }
        }
        if (group.reached) {
            for (const AgentId id : group.people) {
                guide(state, objective, state[id]);
            }
            if (state.has(group.vehicle)) {
                guide(state, objective, state[group.vehicle]);
            }
        }
    }
}

void bringPeopleIn(BattleState& state, const ObjectiveProgress& objective, double metres) {
    for (const PeopleGroup& group : objective.groups) {
        for (const AgentId id : group.people) {
            if (state[id].active() && within(state[id].body.position, objective.destination, metres)) {
                takeOutOfFight(state, state[id], Status::Escaped);
            }
        }
    }
}

} // namespace lw::battle
