/// Checking a room by eye: it is clear once its corners and its middle have been seen with nobody in view there.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Crosses off what the agent can see of its side's unchecked rooms.
void lookIntoRooms(BattleState& state, Agent& agent);

} // namespace lw::battle
