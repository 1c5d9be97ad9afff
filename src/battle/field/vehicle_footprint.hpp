/// The ground that a vehicle takes up.
#pragma once

#include "battle/field/geometry.hpp"

#include <algorithm>
#include <optional>

namespace lw::battle {

struct VehicleFootprint {
    Vec2 centre;
    Vec2 heading{1, 0}; ///< A unit vector.
    double halfLengthM = 0;
    double halfWidthM = 0;

    bool holds(Vec2 point, double marginM = 0) const {
        return std::abs(dot(heading, point - centre)) <= halfLengthM + marginM &&
               std::abs(cross(heading, point - centre)) <= halfWidthM + marginM;
    }

    /// How far a line goes from `from`, along the unit vector `course`, before it enters. Nothing if it never does.
    std::optional<double> entryM(Vec2 from, Vec2 course) const {
        double enters = 0;
        double leaves = 1e9;
        for (const auto& [axis, halfM] : {std::pair(heading, halfLengthM), std::pair(rightOf(heading), halfWidthM)}) {
            const double offsetM = dot(axis, from - centre);
            const double rate = std::abs(dot(axis, course)) < 1e-9 ? 1e-9 : dot(axis, course);
            enters = std::max(enters, std::min((-halfM - offsetM) / rate, (halfM - offsetM) / rate));
            leaves = std::min(leaves, std::max((-halfM - offsetM) / rate, (halfM - offsetM) / rate));
        }
        return enters <= leaves ? std::optional(enters) : std::nullopt;
    }
};

} // namespace lw::battle
