/// Windows, balconies and roofs, as places to watch and to fire from.
#pragma once

#include "battle/field/field.hpp"

#include <functional>

namespace lw::battle {

/// Whether someone here stands at a window that faces `target`.
bool isAtWindow(const Field& field, Spot at, Spot target);

/// Whether one could fire from here on someone crouching at `target`, if need be by standing up to clear a sill.
bool overlooks(const Field& field, Spot from, Spot target);

struct OverlookSearch {
    Spot from;
    double mostWalkM = 0;
    std::function<bool(Cell)> mayEnter;

    Spot target;
    double leastRangeM = 0;
    double mostRangeM = 0;

    int lowestLevel = 0;
    double storeyWorthM = 0; ///< How far it is worth walking to be a storey higher.
    std::vector<Spot> taken;
};

/// Up to `count` spots at windows, or at the edge of an upper floor, that overlook the target. The best come first.
std::vector<Spot> findOverlooks(const Field& field, const OverlookSearch& search, std::size_t count);

} // namespace lw::battle
