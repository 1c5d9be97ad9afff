/// Reads the set-piece battles, which may name places, styles and prefabs.
#pragma once

#include "rules/battle/battle_rules.hpp"

namespace lw::rules {

/// All the rest of `rules` must have been read, `maps` too.
void readScenarios(const Element& root, BattleRules& rules);

} // namespace lw::rules
