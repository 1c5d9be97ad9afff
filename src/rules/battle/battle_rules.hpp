/// The rules of the tactical battle.
#pragma once

#include "rules/common/catalog.hpp"

#include <tuple>

namespace lw::rules {

class Element;

struct BattleRules {
    /// Every catalog that a save may refer to.
    auto catalogs() const { return std::tie(); }
};

void readBattleRules(const Element& root, BattleRules& rules);

} // namespace lw::rules
