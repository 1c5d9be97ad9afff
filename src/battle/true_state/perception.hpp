/// Sight, hearing and memory: the only ways, with signals, in which an agent learns of the enemy.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// An enemy this near is the cause `EnemyNear`.
inline constexpr double nearEnemyM = 9;

double sightRangeM(const Field& field, const Agent& agent);

/// How clear a line there is from one's eyes to the other's head.
double clarityBetween(const Field& field, const Agent& viewer, const Agent& seen);

/// The awareness that `viewer` gains of `seen` in a second. Nothing beyond its range or outside its field of view.
double detectionRate(const Field& field, const Agent& viewer, const Agent& seen, Duration now, Obstacle& last);

/// Looks and listens, on the ticks when that is due, and raises the causes and signals that follow.
void perceive(BattleState& state, Agent& agent);

/// Lets every enemy within earshot know roughly where the shooter is, and frightens civilians.
void hearGunfire(BattleState& state, const Agent& shooter);

/// Takes in what a mate has reported.
void learn(Agent& agent, const EnemyReport& sighting);

/// It has seen an enemy round a door frame, though it cannot shoot from there, and tells its mates at once.
void glimpse(BattleState& state, Agent& agent, const Agent& enemy);

} // namespace lw::battle
