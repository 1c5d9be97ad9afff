/// A figure as a handful of rods and balls, and the body that most of them share.
#pragma once

#include "ui/battlefield/figures/pose.hpp"
#include "ui/kit/paint/colour.hpp"

#include <vector>

namespace lw::ui::battlefield {

/// A rod with round ends, measured from the figure's feet: x ahead, y to the right and z up.
struct ModelPart {
    Point3 from;
    Point3 to;
    float radiusM = 0;
    Colour colour;
    bool detail = false; ///< It lies within the outline of other parts, and is left out from afar.
};

using Model = std::vector<ModelPart>;

constexpr ModelPart ballAt(Point3 centre, float radiusM, Colour colour) {
    return {centre, centre, radiusM, colour};
}

constexpr ModelPart asDetail(ModelPart part) {
    part.detail = true;
    return part;
}

inline constexpr Colour gunSteel{0x2A3038};
inline constexpr Colour emberGlow{0xFF5A6E};

struct BodyShape {
    float girth = 1;
    float headM = 0.135F;
    Colour body;
    Colour limbs;
    Colour head;
    Colour shoulders;
    float shoulderM = 0.085F;
};

Model biped(const Pose& pose, const BodyShape& shape);

} // namespace lw::ui::battlefield
