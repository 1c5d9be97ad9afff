/// A figure as a handful of rods and balls, posed for what it is doing.
#pragma once

#include "battle/view.hpp"
#include "ui/battlefield/art/lens.hpp"
#include "ui/kit/paint/colour.hpp"

#include <vector>

namespace lw::ui::battlefield {

/// Its ends are ahead of the figure's feet, to their right and above them.
struct Part {
    Spot from;
    Spot to;
    float radiusM = 0;
    Colour colour;
};

using Model = std::vector<Part>;

/// `swing` runs between -1 and 1 as it walks, and a soldier wears `trim`. An alien has its unit's physique.
Model modelOf(const battle::AgentView& figure, float swing, Colour trim);

Model mountedGunModel();

} // namespace lw::ui::battlefield
