/// Putting a soldier under the player's direct orders, and back under the Leader's.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// The agent keeps its posture and its fire mode. Returns the intent that the player's orders change.
Intent& takeOver(BattleState& state, Agent& agent);
void handBack(BattleState& state, Agent& agent);

} // namespace lw::battle
