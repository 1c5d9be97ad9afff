/// Turns a battle's setup into what its map is made from.
#pragma once

#include "battle/generation/generated_map.hpp"
#include "battle/setup.hpp"

namespace lw::battle {

SiteSpec specOf(const rules::BattleRules& rules, const BattleSetup& setup);

} // namespace lw::battle
