#include "battle/tick.hpp"

#include "battle/true_state/access.hpp"
#include "battle/true_state/conversation.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/movement.hpp"
#include "battle/true_state/ordnance.hpp"
#include "battle/true_state/perception.hpp"
#include "battle/true_state/shooting.hpp"

namespace lw::battle {
namespace {

void live(BattleState& world, Agent& agent) {
    if (world.isBeatOf(agent, 1s)) {
        passSecond(world, agent);
    }
    keepInTouch(world, agent);
    if (agent.active()) {
        perceive(world, agent);
        letThink(world, agent);
    }
    if (agent.active()) {
        moveBody(world, agent);
        useWeapon(world, agent);
    }
}

void fadeEffects(Effects& effects, Duration now) {
    const auto faded = [now](const auto& effect) { return now - effect.at > afterglow; };
    std::erase_if(effects.tracers, faded);
    std::erase_if(effects.blasts, faded);
}

} // namespace

void tickWorld(BattleState& world) {
    world.now += tickLength;
    world.effortThisTick = 0;
    world.crowd.clear();
    for (const Agent& agent : world.agents) {
        world.notePlaceOf(agent);
    }
    deliverSignals(world);
    for (Agent& agent : world.agents) {
        live(world, agent);
    }
    landMissiles(world);
    if (world.now % 1s == Duration{}) {
        world.field.smoulder(world.random);
    }
    fadeEffects(world.effects, world.now);
}

} // namespace lw::battle
