/// The leader of a side: who it is, and which manoeuvre it chooses as things change.
#pragma once

#include "battle/squad/command.hpp"

namespace lw::battle {

/// How often a leader thinks.
inline constexpr Duration leaderPeriod = 500ms;

void lead(Command& command);

/// Drops the plan for a new one.
void changePlan(Command& command, Plan plan);

/// Sends one who has just arrived to join the fight. The next manoeuvre gives it a proper place.
void enlist(Command& command, Member& newcomer);

/// For the player: "the position is dug in".
std::string_view explain(Reason reason);

} // namespace lw::battle
