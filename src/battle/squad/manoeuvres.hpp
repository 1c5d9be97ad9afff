/// The manoeuvres that a leader chooses among. Each keeps its progress in the plan.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// Starts the plan's manoeuvre.
void beginManoeuvre(SquadControl& control);

/// False once it is over, or no longer suits what the side knows.
bool continueManoeuvre(SquadControl& control);

} // namespace lw::battle
