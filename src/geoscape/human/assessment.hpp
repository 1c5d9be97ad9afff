/// How the analysts reason. It is handed only what the player knows, and so it can be wrong.
#pragma once

#include "geoscape/common/leads.hpp"
#include "geoscape/human/bases.hpp"

namespace lw::geoscape {

/// What is known besides the clues.
struct CommonKnowledge {
    const rules::GeoRules& rules;
    const Bases& bases;
    Duration elapsed{};
    double design = 0; ///< Any telescope shows it.
};

/// Weighs each operation by how well it would explain the clues.
Assessment assess(const Lead& lead, const CommonKnowledge& known);

/// How near the enemy may be to finding the base, from 0 to 1. It is 1 while a scout's find is fresh.
double dangerTo(const HumanBase& base, const rules::GeoRules& rules, GameTime now);

} // namespace lw::geoscape
