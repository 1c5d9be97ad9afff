/// Wounds, suppression and morale, and the one way in which anyone leaves the fight.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

enum class HitBy : std::uint8_t { Gun, Blast };

/// Damage that comes from the direction of `from`, before armour, of which it ignores the share `pierce`.
void wound(BattleState& state, Agent& victim, double damage, Spot from, Agent& attacker, double pierce = 0,
           HitBy hitBy = HitBy::Gun);

/// Harm that nobody dealt, and that no armour stops.
void injure(BattleState& state, Agent& victim, double damage);

void suppress(BattleState& state, Agent& agent, double amount, Spot from, AgentId source);

/// Those with more nerve lose less. One whose morale runs out panics.
void loseMorale(BattleState& state, Agent& agent, double amount);

/// Takes the agent out of the fight, and frees its claims, its turn and its gun.
void takeOutOfFight(BattleState& state, Agent& agent, Status status);

void bindWounds(BattleState& state, Agent& medic, Agent& patient);

/// A second of bleeding, burning, healing and calming down.
void passSecond(BattleState& state, Agent& agent);

} // namespace lw::battle
