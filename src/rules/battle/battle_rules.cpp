#include "rules/battle/battle_rules.hpp"

#include "rules/xml/element.hpp"

namespace lw::rules {

void readBattleRules(const Element& /*root*/, BattleRules& /*rules*/) {}

} // namespace lw::rules
