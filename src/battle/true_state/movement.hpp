/// The body's part: taking the stance, the next step and the facing that the steering intent asks for.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

void moveBody(BattleState& state, Agent& agent);

} // namespace lw::battle
