/// Where a side looks for an enemy that it cannot see, and the manoeuvre of room clearing, in which the leader shares
/// the unchecked rooms out among parties.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// Brings the blackboard up to date, and gives a side that is to search the rooms which it suspects.
void reviewSearch(SquadControl& control);

/// The next unchecked room, or else open ground where the side has not been.
Spot placeToSearch(SquadControl& control);

/// Whether an unchecked room is near enough to be cleared at once.
bool roomAtHand(const SquadControl& control);

void beginClearing(SquadControl& control);
bool continueClearing(SquadControl& control);

} // namespace lw::battle
