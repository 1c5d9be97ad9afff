/// Guns, claws and psionics. Shots are traced, so they can strike cover or a friend, and near misses suppress.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Where the agent's weapon should point, if it has anything to shoot at.
std::optional<Spot> aimPoint(const BattleState& state, const Agent& agent);

/// Whether anyone who is not an enemy is so near the line that a shot might well hit them.
bool friendInLine(const BattleState& state, const Agent& shooter, Spot to, double spreadMrad);

/// Reloads or fires, as the steering intent allows.
void useWeapon(BattleState& state, Agent& agent);

/// An error in aim, in standard deviations.
double aimError(Random& random);

/// That one shot would hit, as both stand now.
double chanceToHit(const BattleState& state, const Agent& shooter, const Agent& target);

} // namespace lw::battle
