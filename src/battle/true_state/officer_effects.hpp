/// What the Overmind's officers and its seat do for the rest of their side: steady, shield and summon.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Whether one of the unit that shields it still fights.
bool isShielded(const BattleState& world, const Agent& agent);

/// A second of steadying the mates nearby and, once it has been found, of calling more.
void holdSway(BattleState& world, Agent& agent);

/// The fall of an officer shakes those whom it steadied, and that of a seat is the end of its whole side.
void loseSway(BattleState& world, const Agent& fallen);

} // namespace lw::battle
