/// One tick of everything below the leaders.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Signals arrive; each agent in turn observes, decides and acts; missiles land; and fires burn.
void tickState(BattleState& state);

} // namespace lw::battle
