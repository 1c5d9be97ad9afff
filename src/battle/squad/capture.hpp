/// The Capture: a pair with batons runs in on one enemy, while the rest keep its head down with high shots.
#pragma once

#include "battle/squad/command.hpp"

namespace lw::battle {

/// Whether an enemy that is wanted alive is at hand, and the fight is going well enough to risk it.
bool captureIsWorthIt(Command& command);

/// The enemy that a Capture would go for: one that is wanted, or else the nearest.
std::optional<Sighting> quarryOf(const Blackboard& board, Vec2 from);

void beginCapture(Command& command);

/// False when it is over.
bool continueCapture(Command& command);

} // namespace lw::battle
