#include "battle/true_state/player_control.hpp"

namespace lw::battle {

Intent& takeOver(BattleState& world, Agent& agent) {
    Task& task = agent.mind.tasks[Layer::Order];
    if (!task.active) {
        task = {.active = true, .intent = {.stance = agent.body.stance, .fire = agent.intent().fire}};
        agent.mind.errand = {};
        agent.mind.tasks[Layer::Danger] = agent.mind.tasks[Layer::Conversation] = {};
        agent.mind.caller = {};
        agent.mind.steering = Layer::Order;
        world.memberOf(agent).takenOver = true;
    }
    return task.intent;
}

void handBack(BattleState& world, Agent& agent) {
    agent.mind.tasks[Layer::Order] = {};
    agent.mind.errand = {};
    agent.mind.steering = agent.mind.tasks[Layer::Panic].active ? Layer::Panic : Layer::Behaviour;
    world.memberOf(agent).takenOver = false;
}

} // namespace lw::battle
