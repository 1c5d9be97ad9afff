/// Straight lines through the field, across its levels: what can be seen along them, and how far a shot gets.
#pragma once

#include "battle/field/field.hpp"

#include <optional>

namespace lw::battle {

/// In clear weather.
inline constexpr double daySightM = 55;

/// A point in the air.
struct AirPoint {
    Vec2 at;
    double altitudeM = 0;
};

/// Someone crouching looks over low cover, and someone prone is hidden by it.
constexpr double heightOf(rules::BodyPosture stance) {
    constexpr PerEnum<rules::BodyPosture, double> heights{{1.8, 1.3, 0.5}};
    return heights[stance];
}

inline AirPoint above(const Field& field, Spot at, double metres) {
    return {at, field.altitudeM(cellAt(at)) + metres};
}

inline AirPoint eyeAt(const Field& field, Spot at, rules::BodyPosture stance) {
    return above(field, at, heightOf(stance) - 0.12);
}

/// The nearest spot of the field, on the level that the point is in. It may have no floor.
Spot spotOf(const Field& field, AirPoint point);

/// From 1 in clear air down to 0 when something solid, a floor, or enough foliage or smoke, is in the way.
double clarity(const Field& field, AirPoint from, AirPoint to);

/// How many steps along a line of sight something solid last stopped it. A cache, which never changes an answer.
struct Obstacle {
    std::uint8_t step = 0;
};

/// The same, for a line that is tried again and again: what stopped it last time usually stops it still.
double clarity(const Field& field, AirPoint from, AirPoint to, Obstacle& last);

/// Where a shot ends.
struct ShotPath {
    bool whole = true;          ///< Nothing stopped it.
    double metres = 0;          ///< On the plan.
    std::optional<Cell> struck; ///< The cell whose feature stopped it.
};

/// As far as the first solid thing, a floor, the ground or the field's edge.
ShotPath pathOfShot(const Field& field, AirPoint from, AirPoint to);

inline double reach(const Field& field, AirPoint from, AirPoint to) {
    return pathOfShot(field, from, to).metres;
}

/// Whether two people at these places could shoot at each other, both crouching.
bool lineOfFire(const Field& field, Spot from, Spot to);

/// The cells on which someone standing at `from` would see someone crouching, smoke aside. It has only cells at or
/// below that level, and of those in one column only the highest with a floor.
CellSet viewshed(const Field& field, Spot from, double rangeM);

/// The same for half the work, but the far edges of shadows may be out by a cell.
CellSet roughViewshed(const Field& field, Spot from, double rangeM);

} // namespace lw::battle
