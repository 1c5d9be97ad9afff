/// How an agent decides: its character takes its signals, and then the highest layer that has something to do
/// steers. From the top they are panic, the player's order, danger, conversation and behaviour.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

void think(BattleState& world, Agent& agent);

/// Puts the agent under the player's orders, as it stands, and returns the intent that those change.
Intent& takeOver(BattleState& world, Agent& agent);
void handBack(BattleState& world, Agent& agent);

} // namespace lw::battle
