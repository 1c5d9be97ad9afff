/// Where a squad can be put down.
#pragma once

#include "battle/field/geometry.hpp"

#include <optional>

namespace lw::battle {

/// The points of the compass, clockwise from the east.
enum class Bearing : std::uint8_t { East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast };
constexpr auto namesOf(Bearing /*tag*/) {
    return names("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east");
}

inline Bearing bearingOf(Vec2 heading) {
    // The tangent of 22.5 degrees.
    constexpr double slope = 0.4142;
    using enum Bearing;
    if (std::abs(heading.y) <= slope * std::abs(heading.x)) {
        return heading.x >= 0 ? East : West;
    }
    if (std::abs(heading.x) <= slope * std::abs(heading.y)) {
        return heading.y > 0 ? South : North;
    }
    if (heading.y > 0) {
        return heading.x > 0 ? SouthEast : SouthWest;
    }
    return heading.x > 0 ? NorthEast : NorthWest;
}

struct LandingZone {
    Bearing bearing = Bearing::East; ///< From the middle of the site. No two zones of a map have the same.
    Spot ramp;                       ///< Where the squad steps out.
    Spot rally;
    std::optional<Facing> nose; ///< Of the transport, if one lands there.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, bearing, ramp, rally, nose); }
};

} // namespace lw::battle
