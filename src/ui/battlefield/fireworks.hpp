/// Paints what burns, drifts or flies: fire, smoke, shots, grenades, rockets and blasts.
#pragma once

#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/scene.hpp"

namespace lw::ui::battlefield {

void paintFireAndSmoke(Brush& brush, const FieldScene& scene);

/// `figureSize` puts the flashes on the muzzles.
void paintShooting(Brush& brush, const FieldScene& scene, float figureSize);

} // namespace lw::ui::battlefield
