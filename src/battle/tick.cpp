#include "battle/tick.hpp"

#include "battle/true_state/access.hpp"
#include "battle/true_state/conversation.hpp"
#include "battle/true_state/falling.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/movement.hpp"
#include "battle/true_state/ordnance.hpp"
#include "battle/true_state/perception.hpp"
#include "battle/true_state/room_looks.hpp"
#include "battle/true_state/shooting.hpp"

namespace lw::battle {
namespace {

void tickAgent(BattleState& state, Agent& agent) {
    if (state.isDueFor(agent, 1s)) {
        passSecond(state, agent);
    }
    sendReports(state, agent);
    if (agent.active()) {
        perceive(state, agent);
        lookIntoRooms(state, agent);
        letThink(state, agent);
    }
    if (agent.active()) {
        moveBody(state, agent);
        useWeapon(state, agent);
    }
}

void noteTerrainChanges(BattleState& state) {
    for (const Cell cell : state.field.takeChangedCells()) {
        for (const Faction side : allOf<Faction>()) {
            state.memories[side].noteChange(state.field, cell);
        }
    }
}

void fadeEffects(Effects& effects, Duration now) {
    const auto faded = [now](const auto& effect) { return now - effect.at > afterglow; };
    std::erase_if(effects.tracers, faded);
    std::erase_if(effects.blasts, faded);
}

} // namespace

void tickState(BattleState& state) {
    state.now += tickLength;
    state.effortThisTick = 0;
    state.crowd.clear();
    for (const Agent& agent : state.agents) {
        state.notePlaceOf(agent);
    }
    deliverSignals(state);
    for (Agent& agent : state.agents) {
        tickAgent(state, agent);
    }
    landMissiles(state);
    if (state.now % 1s == Duration{}) {
        for (const Detonation& fuel : state.field.updateSmokeAndFire(state.random)) {
            detonate(state, fuel);
        }
    }
    dropTheUnsupported(state);
    noteTerrainChanges(state);
    fadeEffects(state.effects, state.now);
}

} // namespace lw::battle
