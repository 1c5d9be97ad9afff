/// The land of a field before anything is built on it.
#pragma once

#include "battle/generation/plot.hpp"
#include "rules/battle/site_rules.hpp"

namespace lw::battle {

/// Gives a bare field its hills, ponds, rocks and plants.
void growLandscape(Field& field, const rules::TerrainRule& terrain, Random& random);

/// Takes away what stands on the cell, and the rest of it if it takes several.
void clearFeature(Field& field, Cell cell);

/// The same, and fills in water.
void clearToStandOn(Field& field, Cell cell);

/// Clears the plot and makes it level, with a slope around it. It leaves structures alone.
void clearGround(Field& field, const Plot& plot);

} // namespace lw::battle
