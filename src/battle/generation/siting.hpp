/// Chooses where in a place the aliens are, and where the squad lands.
#pragma once

#include "battle/generation/lots.hpp"
#include "battle/generation/structures.hpp"

namespace lw::battle {

/// The shortest side of a map on which the squad can land `approachM` from the edge of an objective.
int sideToHold(double radiusM, double approachM);

/// Dry ground for a UFO or a hive: near what the place is known for, but on as few of its buildings as may be. It is at
/// least `insetM` from every edge.
Spot siteForAliens(const Field& field, std::span<const Lot> lots, int radiusM, double approachM, Random& random,
                   int insetM = 0);

/// The middle of the building that the aliens raid, or of the map if it has none.
Spot siteForRaid(const Field& field, std::span<const Lot> lots, double approachM, Random& random);

/// About `distanceM` from the objective, and seldom less, in the open. It is well round from the `others`.
Landing siteForSquad(const Field& field, std::span<const Lot> lots, Spot objective, double distanceM, Random& random,
                     std::span<const Landing> others = {});

/// Whether someone standing there and a squad that has just landed, in any zone, could see each other by day.
bool isInSightOfStart(const GeneratedMap& site, Spot at);

} // namespace lw::battle
