/// Grenades, smoke and rockets: whether one may be used, its flight, and its blast.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

enum class ThrowCheck : std::uint8_t { Possible, NoneLeft, TooFar, Blocked, FriendInBlast };

ThrowCheck checkThrow(const BattleState& state, const Agent& agent, Ordnance ordnance, Spot at);

/// Only after `checkThrow` has found it possible.
void launch(BattleState& state, Agent& agent, Ordnance ordnance, Spot at);

void detonate(BattleState& state, const Detonation& fuel);

/// Sets off the missiles that are due.
void landMissiles(BattleState& state);

} // namespace lw::battle
