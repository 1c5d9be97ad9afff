/// What an agent can physically do to others, and what it learns by trying. The true state implements it, and it is
/// the only way from a decision to anything that the agent's side does not know.
#pragma once

#include "battle/comms/terms.hpp"
#include "battle/field/geometry.hpp"

#include <optional>

namespace lw::battle {

struct GunPlace {
    Spot position;
    Vec2 facing;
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
};

} // namespace lw::battle
