/// The Ambush: lie up, hold fire until the enemy is close, and then all fire together.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

void beginAmbush(SquadControl& control);

/// False once it is over.
bool continueAmbush(SquadControl& control);

/// Whether a side that holds ground should go on waiting. A garrison comes out only against an enemy that it knows
/// of, and a squad in its base only once the enemy has long stopped coming.
bool waitsForTheEnemy(const SquadControl& control);

} // namespace lw::battle
