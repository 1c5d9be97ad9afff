#include "battle/true_state/stragglers.hpp"

#include "battle/field/queries.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/perception.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr Duration callPeriod = 10s;

/// Aliens who have lost nobody keep quiet this many times as long.
constexpr int unhurtPatience = 3;

Duration silenceOf(const BattleState& state) {
    Duration lastShot{};
    bool anyAlienOut = false;
    for (const Agent& agent : state.agents) {
        // Raiders who shoot civilians out of earshot are no easier to find for it.
        lastShot = std::max(lastShot, agent.side == Faction::Squad ? agent.arms.firedAt : Duration{});
        anyAlienOut = anyAlienOut || (agent.side == Faction::Aliens && !agent.active());
    }
    return (state.now - lastShot) / (anyAlienOut ? 1 : unhurtPatience);
}

bool isSearch(Manoeuvre manoeuvre) {
    return manoeuvre == Manoeuvre::Patrol || manoeuvre == Manoeuvre::ClearRooms || manoeuvre == Manoeuvre::Frontal;
}

Agent* nearestAlien(BattleState& state, Spot to) {
    Agent* nearest = nullptr;
    for (Agent& agent : state.agents) {
        if (agent.side == Faction::Aliens && agent.active() &&
            (!nearest || roughWalkM(to, agent.body.position) < roughWalkM(to, nearest->body.position))) {
            nearest = &agent;
        }
    }
    return nearest;
}

bool isCutOff(BattleState& state, const Agent& alien) {
    const Cell start = cellAt(nearestFreeSpot(state.field, state.field.exit));
    return !state.pathfinders[Faction::Aliens].find(state.field, start, alien.body.cell());
}

void hearCall(BattleState& state, const Agent& caller) {
    const EnemyReport call{caller.id, caller.body.position, state.now};
    for (Agent& soldier : state.agents) {
        if (soldier.side == Faction::Squad && soldier.active()) {
            learn(soldier, call);
        }
    }
    state.boards[Faction::Squad].report(call);
    state.record(true, CallHeard{call.position});
}

} // namespace

void flushOutStragglers(BattleState& state, Manoeuvre ofSquad) {
    const Blackboard& squad = state.boards[Faction::Squad];
    if (state.now % callPeriod != Duration{} || !state.arrivals.empty() || !state.has(squad.leader)) {
        return;
    }
    const rules::DoctrineRule& doctrine = state.rules->alienDoctrine();
    const Duration silence = silenceOf(state);
    Agent* alien = nearestAlien(state, state[squad.leader].body.position);
    if (!alien) {
        return;
    }
    if (silence >= doctrine.cutOffAfter && !alien->unit->seat && !alien->unit->vehicle && isCutOff(state, *alien)) {
        takeOutOfFight(state, *alien, Status::Surrendered);
    } else if (silence >= doctrine.callsAfter && isSearch(ofSquad) && squad.sightings().empty()) {
        hearCall(state, *alien);
    }
}

} // namespace lw::battle
