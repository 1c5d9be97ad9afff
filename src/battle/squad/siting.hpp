/// How a leader reads the ground: from where to attack a position.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// The middle of a line, on the team's side of `target` and about `rangeM` from it, with cover and lines of fire. It
/// is nearer where buildings or the weather shorten sight.
Spot siteFiringLine(const SquadControl& control, Spot target, double rangeM);

/// The weak point: on a flank, with a line of fire past the target's cover, and away from other enemies.
Spot siteBreachPoint(const SquadControl& control, Spot target, Spot coverCentre);

/// Tasks each member with a post on the plan's cover line, or at a window or on a roof nearby that overlooks its
/// target.
void manFiringLine(SquadControl& control, std::span<SquadMember* const> members, Signal signal, double spacingM);

} // namespace lw::battle
