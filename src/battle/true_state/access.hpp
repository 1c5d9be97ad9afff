/// Hands those who decide their own side's part of the true state, which they cannot include themselves.
#pragma once

#include "battle/squad/squad_control.hpp"
#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Lets the agent think for one tick, and takes it out of the fight if it chose to escape or surrender.
void letThink(BattleState& state, Agent& agent);

/// Good only until the next tick.
SquadControl controlOf(BattleState& state, Leadership& leadership);

} // namespace lw::battle
