/// The natural part of a field, and the last step that makes all of it reachable.
#pragma once

#include "battle/field/field.hpp"
#include "rules/battle/site_rules.hpp"

#include <span>

namespace lw::battle {

/// Hills, ponds, and whatever grows or lies about in the biome.
void growLandscape(Field& field, const rules::TerrainRule& terrain, Random& random);

/// Levels a disc, with a slope around it, and clears it of everything.
void clearGround(Field& field, Spot centre, double radiusM);

/// Cuts a way from `hub` to each of `places` and each room that has none, then fills in whatever is still cut off.
void connect(Field& field, Spot hub, std::span<const Spot> places);

} // namespace lw::battle
