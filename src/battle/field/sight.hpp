/// Straight lines over the field: what can be seen along them, and how far a shot gets.
#pragma once

#include "battle/field/field.hpp"

#include <bitset>

namespace lw::battle {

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

inline AirPoint above(const Field& field, Vec2 at, double metres) {
    return {at, field.at(at).heightM() + metres};
}

inline AirPoint eyeAt(const Field& field, Vec2 at, rules::BodyPosture stance) {
    return above(field, at, heightOf(stance) - 0.12);
}

/// From 1 in clear air down to 0 when something solid, or enough foliage or smoke, is in the way.
double clarity(const Field& field, AirPoint from, AirPoint to);

/// How many steps along a line of sight something solid last stopped it. A cache, which never changes an answer.
struct Obstacle {
    std::uint8_t step = 0;
};

/// The same, for a line that is tried again and again: what stopped it last time usually stops it still.
double clarity(const Field& field, AirPoint from, AirPoint to, Obstacle& last);

/// The metres along the line to the first solid thing, the ground or the field's edge; at most its whole length.
double reach(const Field& field, AirPoint from, AirPoint to);

/// Whether two people at these places could shoot at each other, both crouching.
bool lineOfFire(const Field& field, Vec2 from, Vec2 to);

/// By `Field::indexOf`.
using CellSet = std::bitset<fieldCells>;

/// The cells on which someone standing at `from` would see someone crouching, smoke aside.
CellSet viewshed(const Field& field, Vec2 from, double rangeM);

} // namespace lw::battle
