/// What the Ambush and the Raid share: everyone opens fire together, and fires until the enemy is gone.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// Opens fire if that is `due`, or the team has been found. True if it did.
bool openFireIfDue(SquadControl& control, bool due);

bool firefightGoesOn(const SquadControl& control);

} // namespace lw::battle
