/// Where the joints of anything that goes on two legs are, for what it is doing.
#pragma once

#include "ui/battlefield/art/field_projection.hpp"
#include "ui/battlefield/figures/motion.hpp"

#include <array>

namespace lw::ui::battlefield {

/// In metres from between the feet of someone 1.8 m tall: x ahead, y to the right and z up. Of a pair, the left comes
/// first.
struct Pose {
    using Pair = std::array<Point3, 2>;

    Point3 hips;
    Point3 chest; ///< Between the shoulders.
    Point3 head;
    Pair feet;
    Pair hands;
    Point3 kneesBend{1, 0, 0}; ///< Which way the right knee gives. The left mirrors it.
    Point3 across{0, 1, 0};    ///< From the left shoulder towards the right.
    Point3 grip;               ///< Of its gun.
    Point3 barrel{1, 0, 0};

    Point3 knee(std::size_t side) const;
    Point3 elbow(std::size_t side, Point3 shoulder) const;

    /// Unit vectors along the spine, and out of the breastbone.
    Point3 up() const;
    Point3 front() const;
};

/// The y of each of a pair.
inline constexpr std::array<float, 2> bothSides{-1, 1};

Pose poseOf(const Motion& motion, bool armed);

} // namespace lw::ui::battlefield
