/// How an agent decides: its character takes its signals, and then the highest layer that has something to do
/// steers. From the top they are panic, the player's order, danger, conversation and behaviour.
#pragma once

#include "battle/decision/situation.hpp"
#include "rules/battle/battle_rules.hpp"

namespace lw::battle {

void think(Situation& situation, const rules::BattleRules& rules);

} // namespace lw::battle
