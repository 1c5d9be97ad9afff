/// A figure as a handful of rods and balls, posed for what it is doing.
#pragma once

#include "battle/view.hpp"
#include "ui/battlefield/art/field_projection.hpp"
#include "ui/kit/paint/colour.hpp"

#include <vector>

namespace lw::ui::battlefield {

/// A rod with round ends, measured from the figure's feet: x ahead, y to the right and z up.
struct ModelPart {
    Point3 from;
    Point3 to;
    float radiusM = 0;
    Colour colour;
};

using Model = std::vector<ModelPart>;

/// `swing` runs between -1 and 1 as it walks, and a soldier wears `trim`. An alien has its unit's physique.
Model modelOf(const battle::AgentView& figure, float swing, Colour trim);

Model mountedGunModel();

} // namespace lw::ui::battlefield
