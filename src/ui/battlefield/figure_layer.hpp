/// Paints everyone in view, the fallen first and then from back to front, each on a ring that tells their side or role.
#pragma once

#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/scene.hpp"

namespace lw::ui::battlefield {

/// `size` is how many times larger than life.
void paintFigures(Brush& brush, const FieldScene& scene, float size);

} // namespace lw::ui::battlefield
