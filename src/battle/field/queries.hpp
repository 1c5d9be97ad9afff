/// Tactical queries: how agents choose where to stand, from the terrain alone.
#pragma once

#include "battle/field/field.hpp"

#include <optional>

namespace lw::battle {

enum class Cover : std::uint8_t { None, Low, High };

/// What stands within a step or two of `at` on the side of `threat`.
Cover coverFrom(const Field& field, Spot at, Spot threat);

/// Whether someone crouching at `at` has neither cover from `threat` nor anything solid in between. Smoke is no help.
bool isExposed(const Field& field, Spot at, Spot threat);

/// Whether a cell is on fire, is floor that a fire beside it will spread to, or is in the blast of something that
/// burns.
bool isPerilous(const Field& field, Cell cell);

/// Whether it is safe to stay on a cell, and in nobody's way: so not in a door, or at either end of the stairs.
bool isFitToStand(const Field& field, Cell cell);

/// Whether there is at most one way to run from a cell.
bool isDeadEnd(const Field& field, Cell cell);

/// Where a query looks: the walkable cells of a ring, less those that others have taken.
struct Ring {
    Spot centre;
    double outerM = 0;
    double innerM = 0;
    std::vector<Spot> taken;
};

/// The free cell nearest to the centre.
std::optional<Spot> nearestPoint(const Field& field, const Ring& ring);

std::optional<Spot> randomPoint(const Field& field, const Ring& ring, Random& random);

/// The highest point from which `overlooking` can be seen, preferring foliage and being near `from`.
std::optional<Spot> highestPoint(const Field& field, const Ring& ring, Spot overlooking, Spot from);

/// The nearest cover from `threat`, or failing that foliage, on the centre's side of any wall.
std::optional<Spot> hidePoint(const Field& field, const Ring& ring, Spot threat);

/// The nearest point that is not exposed to `threat`, on the centre's side of any wall.
std::optional<Spot> shelterPoint(const Field& field, const Ring& ring, Spot threat);

/// A point with a line of fire on `target`, in cover if possible, and out of the lanes of those who have `taken`
/// points.
std::optional<Spot> firingPosition(const Field& field, const Ring& ring, Spot target);

/// A firing position that also conceals, and is no dead end.
std::optional<Spot> ambushSpot(const Field& field, const Ring& ring, Spot target);

/// Up to `count` posts, the best first, from which to fire on the ring's centre. They are well apart, and ahead of an
/// enemy who comes there along the unit vector `heading`, which may be zero if that is not known.
std::vector<Spot> ambushPosts(const Field& field, const Ring& ring, Vec2 heading, std::size_t count);

/// The point farthest from `threat` that is no dead end.
std::optional<Spot> escapePoint(const Field& field, const Ring& ring, Spot threat);

/// The walkable point that is nearest to any point, on the field or off it.
Spot nearestFreeSpot(const Field& field, Spot point, std::vector<Spot> taken = {});

} // namespace lw::battle
