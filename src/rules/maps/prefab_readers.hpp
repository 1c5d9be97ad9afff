/// The readers of the rules that prefabs need, in the order in which they must run.
#pragma once

#include "rules/maps/choice_reader.hpp"
#include "rules/maps/map_rules.hpp"

namespace lw::rules {

void readFurnishings(const Element& root, const ChoiceReader& choices, MapRules& rules);
void readLegends(const Element& root, const ChoiceReader& choices, MapRules& rules);
void readStyles(const Element& root, const ChoiceReader& choices, MapRules& rules);
void readPrefabs(const Element& root, const ChoiceReader& choices, MapRules& rules);

/// The <key> elements of a legend, a prefab or a variant.
Keys readKeys(const Element& parent, const ChoiceReader& choices);

} // namespace lw::rules
