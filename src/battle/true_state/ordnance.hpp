/// Grenades, smoke and rockets: whether one may be used, its flight, and its blast.
#pragma once

#include "battle/order_refusal.hpp"
#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Refuses what the agent does not carry, cannot reach, or would catch a friend with.
OrderVerdict checkThrow(const BattleState& world, const Agent& agent, Ordnance ordnance, Vec2 at);

/// Only after `checkThrow` has passed.
void launch(BattleState& world, Agent& agent, Ordnance ordnance, Vec2 at);

/// Sets off the missiles that are due.
void landMissiles(BattleState& world);

} // namespace lw::battle
