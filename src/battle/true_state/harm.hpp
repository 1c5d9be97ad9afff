/// Wounds, suppression and morale, and the one way in which anyone leaves the fight.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Damage that comes from the direction of `from`, before armour, of which it ignores the share `pierce`.
void wound(BattleState& world, Agent& victim, double damage, Vec2 from, Agent& attacker, double pierce = 0);

void suppress(BattleState& world, Agent& agent, double amount, Vec2 from, AgentId source);

/// Takes morale, and less of it from those with more nerve. One who runs out panics.
void shake(BattleState& world, Agent& agent, double amount);

/// Takes the agent out of the fight, and frees its claims, its turn and its gun.
void retire(BattleState& world, Agent& agent, Status status);

void bindWounds(BattleState& world, Agent& medic, Agent& patient);

/// A second of bleeding, burning, healing and calming down.
void passSecond(BattleState& world, Agent& agent);

} // namespace lw::battle
