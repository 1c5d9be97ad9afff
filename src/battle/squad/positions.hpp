/// How a leader reads the reports: which of the enemy's positions to attack.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// A few enemies who are close together.
struct EnemyGroup {
    Spot centre;
    int strength = 0;
    bool dugIn = false; ///< In an emplacement, at a window or on a roof.
};

/// The reported position that matters most: the nearest that is dug in, or else the nearest. An enemy indoors is one
/// only while it holds a window against a team that is outside.
std::optional<EnemyGroup> positionToAttack(const SquadControl& control);

/// Whether it calls for the Assault rather than a Raid.
bool isStrong(const SquadControl& control, const EnemyGroup& position);

/// A building's windows are attacked once. After that its rooms are cleared.
void noteAttackOn(SquadControl& control, Spot target);

/// The open ground in front of the objective, as seen from the team.
Spot objectiveFront(const SquadControl& control);

inline bool isIndoors(const Field& field, Spot spot) {
    return field.at(spot).room != 0;
}

} // namespace lw::battle
