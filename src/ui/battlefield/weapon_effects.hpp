/// Paints what flies: shots, grenades, rockets and blasts.
#pragma once

#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/scene.hpp"

namespace lw::ui::battlefield {

/// `figureSize` is the scale of the figures, so that the flashes line up with their muzzles.
void paintShooting(Brush& brush, const FieldScene& scene, float figureSize);

} // namespace lw::ui::battlefield
