/// Reads and checks places and layouts.
#pragma once

#include "rules/maps/choice_reader.hpp"
#include "rules/maps/map_rules.hpp"

namespace lw::rules {

/// The styles must have been read.
void readPlaces(const Element& root, const ChoiceReader& choices, MapRules& rules);

/// A lot for which no prefab has the use, or none is shallow enough, is left empty. That is a flaw, not a problem.
void rejectEmptyLots(const Element& root, const MapRules& rules);

} // namespace lw::rules
