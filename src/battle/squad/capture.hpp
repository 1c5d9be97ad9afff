/// The Capture: a pair with batons runs in on one enemy, while the rest keep its head down with high shots.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// Whether an enemy that is wanted alive is at hand, and the fight is going well enough to risk it.
bool captureIsWorthIt(SquadControl& control);

/// The enemy that a Capture would go for: one that is wanted, or else the nearest.
std::optional<EnemyReport> chooseCaptureTarget(const Blackboard& board, Spot from);

void beginCapture(SquadControl& control);

/// False when it is over.
bool continueCapture(SquadControl& control);

} // namespace lw::battle
