/// Grenades, smoke and rockets: whether one may be used, its flight, and its blast.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

enum class ThrowCheck : std::uint8_t { Possible, NoneLeft, TooFar, Blocked, FriendInBlast };

ThrowCheck checkThrow(const BattleState& state, const Agent& agent, Ordnance ordnance, Spot at);

/// Only after `checkThrow` has found it possible.
void launch(BattleState& state, Agent& agent, Ordnance ordnance, Spot at);

/// A grenade that is thrown round the frame of a doorway, so that the wall shelters the thrower. False if it is not.
bool throwThrough(BattleState& state, Agent& agent, Cell doorway, Spot at);

/// Spends a grenade, or else a rocket, on a `charge` that goes off against the wall. False if it is not set.
bool setCharge(BattleState& state, Agent& agent, Ref<rules::WeaponRule> charge, Cell wall);

void detonate(BattleState& state, const Detonation& fuel);

/// Sets off the missiles that are due.
void landMissiles(BattleState& state);

} // namespace lw::battle
