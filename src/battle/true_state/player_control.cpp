#include "battle/true_state/player_control.hpp"

#include "battle/true_state/vehicles.hpp"

namespace lw::battle {

Intent& takeOver(BattleState& state, Agent& agent) {
    Task& task = agent.mind.tasks[Layer::Order];
    if (!task.active) {
        task = {.active = true, .intent = {.stance = agent.body.stance, .fire = agent.intent().fire}};
        agent.mind.assignment = {};
        agent.mind.tasks[Layer::Danger] = agent.mind.tasks[Layer::Conversation] = {};
        agent.mind.caller = {};
        agent.mind.steering = Layer::Order;
        state.memberOf(agent).takenOver = true;
    }
    return task.intent;
}

void handBack(BattleState& state, Agent& agent) {
    if (agent.isAboard() && agent.isSoldier()) {
        unload(state, agent, BodyPosture::Crouch);
    }
    agent.mind.tasks[Layer::Order] = {};
    agent.mind.steps.clear();
    agent.mind.facingOrdered.reset();
    agent.mind.assignment = {};
    agent.mind.steering = agent.mind.tasks[Layer::Panic].active ? Layer::Panic : Layer::Behaviour;
    state.memberOf(agent).takenOver = false;
}

} // namespace lw::battle
