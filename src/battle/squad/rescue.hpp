/// A leader's care for those who are down, which goes on beside whatever manoeuvre is under way.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// Has smoke laid over those who lie in the enemy's sight, and sends someone to each as soon as that is worth the risk.
void rescueTheFallen(SquadControl& control);

} // namespace lw::battle
