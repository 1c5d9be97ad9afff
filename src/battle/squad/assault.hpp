/// The Assault: rally, scout, plan, move up by bounds while the breach team flanks, go, and clear the position.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// Whether the side's repertoire has the Assault, and it has enough who can take its roles.
bool canAssault(const SquadControl& control);

void beginAssault(SquadControl& control);

/// False once it is over.
bool continueAssault(SquadControl& control);

/// Send one team to the plan's cover line or breach point, which the player may have moved.
void sendCoverTeam(SquadControl& control);
void sendBreachTeam(SquadControl& control);

} // namespace lw::battle
