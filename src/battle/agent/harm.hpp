/// Wounds, suppression and morale, and the one way in which anyone leaves the fight.
#pragma once

#include "battle/agent/world.hpp"

namespace lw::battle {

/// Damage that comes from the direction of `from`, before armour, of which it ignores the share `pierce`.
void wound(World& world, Agent& victim, double damage, Vec2 from, Agent& attacker, double pierce = 0);

void suppress(World& world, Agent& agent, double amount, Vec2 from, AgentId source);

/// Takes morale, and less of it from those with more nerve. One who runs out panics.
void shake(World& world, Agent& agent, double amount);

/// Takes the agent out of the fight, and frees its claims, its turn and its gun.
void retire(World& world, Agent& agent, Status status);

void bindWounds(World& world, Agent& medic, Agent& patient);

/// A second of bleeding, burning, healing and calming down.
void passSecond(World& world, Agent& agent);

} // namespace lw::battle
