/// How a leader reads the ground and the reports: what to attack, and from where.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// A few enemies who are close together.
struct EnemyGroup {
    Spot centre;
    int strength = 0;
    bool dugIn = false;
};

/// The reported position outdoors that matters most: the nearest that is dug in, or else the nearest.
std::optional<EnemyGroup> positionToAttack(const SquadControl& control);

/// Whether it calls for the Assault rather than a Raid.
bool isStrong(const SquadControl& control, const EnemyGroup& position);

/// The open ground in front of the objective, as seen from the team.
Spot objectiveFront(const SquadControl& control);

/// The middle of a line, on the team's side of `target` and about `rangeM` from it, with cover and lines of fire.
Spot siteFiringLine(const SquadControl& control, Spot target, double rangeM);

/// The weak point: on a flank, with a line of fire past the target's cover, and away from other enemies.
Spot siteBreachPoint(const SquadControl& control, Spot target, Spot coverCentre);

} // namespace lw::battle
