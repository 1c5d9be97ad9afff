/// The leader of a side: who it is, and which manoeuvre it chooses as things change.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// How often a leader thinks.
inline constexpr Duration leaderPeriod = 500ms;

void lead(SquadControl& control);

/// Drops the plan for a new one.
void changePlan(SquadControl& control, Plan plan);

/// Sends one who has just arrived to join the fight. The next manoeuvre gives it a proper place.
void enlist(SquadControl& control, SquadMember& newcomer);

} // namespace lw::battle
