/// How a soldier carries out what the player has ordered.
#pragma once

#include "battle/decision/situation.hpp"

namespace lw::battle {

/// One tick of the assignment. When that is over, the next of the steps becomes the assignment.
void carryOutOrders(Situation& situation);

/// Makes the first of the steps the assignment, unless it waits for its code.
void beginNextStep(Agent& agent, SquadMember& member);

} // namespace lw::battle
