/// What becomes of those whose floor has gone.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Brings everyone who is in the air, living or dead, down to where they can lie, and hurts the living.
void dropTheUnsupported(BattleState& state);

} // namespace lw::battle
