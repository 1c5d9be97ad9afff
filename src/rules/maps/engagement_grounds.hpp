/// Reads where each engagement is fought, which takes the places and the prefabs.
#pragma once

#include "rules/battle/battle_rules.hpp"
#include "rules/xml/element.hpp"

namespace lw::rules {

void readEngagementGrounds(const Element& root, BattleRules& rules);

} // namespace lw::rules
