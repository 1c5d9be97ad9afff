/// What an agent can physically do to others, and what it learns by trying. The true state implements it, and it is
/// the only way from a decision to anything that the agent's side does not know.
#pragma once

#include "battle/comms/terms.hpp"
#include "battle/field/geometry.hpp"
#include "battle/field/vehicle_footprint.hpp"

#include <optional>
#include <vector>

namespace lw::battle {

struct GunPlace {
    Spot position;
    Vec2 facing;
};

struct VehicleState {
    VehicleFootprint footprint;
    double health = 1; ///< The share that is left.
};

enum class BatonBlow : std::uint8_t { TargetGone, Hurt, Stunned };

class AgentActions {
public:
    virtual ~AgentActions() = default;

    virtual void say(Signal signal) = 0;

    /// False if it is out of reach, or would catch a friend.
    virtual bool canThrow(Ordnance ordnance, Spot at) const = 0;
    virtual void throwAt(Ordnance ordnance, Spot at) = 0;

    virtual void openDoor(Cell doorway) = 0;
    /// Throws a grenade from a doorway that it stands beside. False if that would catch a friend.
    virtual bool throwThrough(Cell doorway, Spot at) = 0;
    /// Makes a charge of a grenade or a rocket. False if it has neither, or a friend is just behind the wall.
    virtual bool setCharge(Cell wall) = 0;

    /// False for anyone who is not on the agent's side.
    virtual bool isBleedingMate(AgentId other) const = 0;
    virtual void giveFirstAid(AgentId mate) = 0;

    virtual bool canBeStunned(AgentId enemy) const = 0;
    virtual BatonBlow strikeWithBaton(AgentId enemy) = 0;

    /// The mounted gun of the agent's emplacement, if it has one.
    virtual std::optional<GunPlace> gun() const = 0;
    virtual void takeGun() = 0;

    /// The other vehicles and wrecks that are close enough to be in its way.
    virtual std::vector<VehicleFootprint> vehiclesNear() const = 0;
    /// Nothing unless that is a vehicle of its own side, which still runs.
    virtual std::optional<VehicleState> stateOf(AgentId vehicle) const = 0;
    /// It must stand beside the vehicle. False if there is no seat.
    virtual bool board(AgentId vehicle) = 0;
    /// Does nothing if it is not aboard, or may not unload.
    virtual void bailOut(BodyPosture stance) = 0;
};

} // namespace lw::battle
