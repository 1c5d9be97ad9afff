/// What an agent does at the way into a room: waiting for a mate, throwing a grenade in, and blowing a hole.
#pragma once

#include "battle/decision/situation.hpp"

namespace lw::battle {

/// The unchecked rooms that a path had better go round.
std::vector<RoomNumber> roomsToShun(const Situation& situation, Spot destination);

/// Whether the next steps of a path would take the agent into an unchecked room by itself, though it has mates near.
bool wouldGoInAlone(const Situation& situation, const Intent& intent);

/// Whether it is opening the way into a room, or has been sent in and is not yet clear of the doorway.
bool isGoingIn(const Agent& agent);

/// Opens the door that it has stacked on. False if it is not beside it.
bool openWayIn(Situation& situation, Intent& intent);

/// Throws a grenade at its mark, round the frame of that door. False if it cannot, or must not.
bool throwIn(Situation& situation);

/// Goes to the wall that is its way in, and sets a charge on it.
GoalStatus setCharge(Situation& situation, Intent& intent, GoalState& state);

} // namespace lw::battle
