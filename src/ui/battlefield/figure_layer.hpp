/// Paints everyone in view, the fallen first and then from back to front, each on a ring that tells their side or role.
/// Whoever is behind the terrain, or on a floor that has been cut away, shows as an outline.
#pragma once

#include "ui/battlefield/animator.hpp"
#include "ui/battlefield/art/brush.hpp"

namespace lw::ui::battlefield {

/// `animator` has followed the scene. `size` is how many times larger than life.
void paintFigures(const Brush& brush, const FieldScene& scene, const Animator& animator, const Relief& relief,
                  float size);

} // namespace lw::ui::battlefield
