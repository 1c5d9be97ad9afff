/// Tactical queries: how agents choose where to stand, from the terrain alone.
#pragma once

#include "battle/field/field.hpp"

#include <optional>

namespace lw::battle {

enum class Cover : std::uint8_t { None, Low, High };

/// What stands within a step or two of `at` on the side of `threat`.
Cover coverFrom(const Field& field, Vec2 at, Vec2 threat);

/// Whether there is at most one way to run from a cell.
bool isDeadEnd(const Field& field, Cell cell);

/// Where a query looks: the walkable cells of a ring, less those that others have taken.
struct Ring {
    Vec2 centre;
    double outerM = 0;
    double innerM = 0;
    std::vector<Vec2> taken;
};

/// The free cell nearest to the centre.
std::optional<Vec2> nearestPoint(const Field& field, const Ring& ring);

std::optional<Vec2> randomPoint(const Field& field, const Ring& ring, Random& random);

/// The highest point from which `overlooking` can be seen, preferring foliage and being near `from`.
std::optional<Vec2> highestPoint(const Field& field, const Ring& ring, Vec2 overlooking, Vec2 from);

/// The nearest cover from `threat`, or failing that foliage, on the centre's side of any wall.
std::optional<Vec2> hidePoint(const Field& field, const Ring& ring, Vec2 threat);

/// A point with a line of fire on `target`, in cover if possible, and out of the lanes of those who have `taken`
/// points.
std::optional<Vec2> firingPosition(const Field& field, const Ring& ring, Vec2 target);

/// A firing position that also conceals, and is no dead end.
std::optional<Vec2> ambushSpot(const Field& field, const Ring& ring, Vec2 target);

/// The point farthest from `threat` that is no dead end.
std::optional<Vec2> escapePoint(const Field& field, const Ring& ring, Vec2 threat);

/// The walkable point that is nearest to any point, on the field or off it.
Vec2 nearestFreeSpot(const Field& field, Vec2 point, std::vector<Vec2> taken = {});

} // namespace lw::battle
