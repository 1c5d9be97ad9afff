/// Vehicles as bodies: driving and turning, getting in and out, and being in the way.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

int ridersOf(const BattleState& state, const Agent& vehicle);
/// Whether it has someone to drive it and fire its gun, or needs nobody.
bool isManned(const BattleState& state, const Agent& vehicle);

/// Moves a vehicle on by one tick along its intent's path. It turns before it goes, and waits for its own riders.
void drive(BattleState& state, Agent& vehicle);

/// False if there is no seat.
bool putAboard(BattleState& state, Agent& rider, Agent& vehicle);
/// Stands the rider beside its vehicle, on the side away from the enemy.
void unload(BattleState& state, Agent& rider, BodyPosture stance);
/// A vehicle has left the fight. Its riders go with it if it got away, and are otherwise thrown out and hurt.
void emptyVehicle(BattleState& state, Agent& vehicle);

/// The vehicles and wrecks that stand on the ground within `metres` of the agent, but for itself.
std::vector<VehicleFootprint> footprintsNear(const BattleState& state, const Agent& agent, double metres);
bool isUnderVehicle(const BattleState& state, Spot spot);

/// Puts a vehicle of the squad's on the field near a spot, with its crew in it.
void admitSquadVehicle(BattleState& state, Ref<rules::UnitRule> unit, Spot near);
/// Moves a vehicle, and those in it, to open ground near a spot.
void park(BattleState& state, Agent& vehicle, Spot near, Vec2 heading);

} // namespace lw::battle
