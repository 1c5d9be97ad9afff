/// The conversation machine: what agents say, who hears it, and how mates act on a call-out.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// How long a call-out is shown, and so how soon the same one may be made again.
inline constexpr Duration callOutLength = 2s;

/// Sends a signal by the means that suits it: to the agent's own character, to its leader, or to mates near by.
void say(BattleState& state, Agent& agent, Signal signal);

/// Passes on what the agent has newly seen or heard, and calls for first aid if it needs any.
void sendReports(BattleState& state, Agent& agent);

/// Hands each message that is due to those of its audience whom it reaches.
void deliverSignals(BattleState& state);

} // namespace lw::battle
