/// The shots, missiles and blasts that one side can see.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// An enemy's shot or missile is cut to the part that a soldier sees, so that it does not give away a hidden shooter.
Effects observedEffects(const BattleState& state, Faction side = Faction::Squad);

} // namespace lw::battle
