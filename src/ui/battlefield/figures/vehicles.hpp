/// The models of vehicles, which are of boxes as well as rods, and are always drawn to scale.
#pragma once

#include "battle/view.hpp"
#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/figures/motion.hpp"

namespace lw::ui::battlefield {

/// The brush measures from the ground under its middle. The squad's are marked in `trim`.
void paintVehicle(const Brush& brush, const battle::AgentView& vehicle, const Motion& motion, Colour trim);

} // namespace lw::ui::battlefield
