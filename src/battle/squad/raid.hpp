/// The Raid: close in quietly, with a few round the flank, open fire together, and overrun the place.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

void beginRaid(SquadControl& control);

/// False once it is over.
bool continueRaid(SquadControl& control);

} // namespace lw::battle
