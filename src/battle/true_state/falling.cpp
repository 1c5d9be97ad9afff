#include "battle/true_state/falling.hpp"

#include "battle/field/queries.hpp"
#include "battle/true_state/harm.hpp"

namespace lw::battle {

void dropTheUnsupported(BattleState& state) {
    constexpr double damagePerStorey = 14;
    for (Agent& agent : state.agents) {
        Body& body = agent.body;
        if (state.field.hasFloor(cellAt(body.position))) {
            continue;
        }
        const Spot below = state.field.settled(body.position);
        const Spot landing = state.field.walkable(cellAt(below)) ? below : nearestFreeSpot(state.field, below);
        const int storeys = body.position.level - landing.level;
        body.position = body.previous = state.memberOf(agent).position = landing;
        body.riseM = 0;
        body.step.reset();
        if (agent.active()) {
            state.record(state.squadSees(agent), FellThrough{agent.id});
            injure(state, agent, damagePerStorey * storeys);
        }
    }
}

} // namespace lw::battle
