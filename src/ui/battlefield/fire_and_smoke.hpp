/// Paints flames, the smoke that hangs over the field, and the plumes of burning vehicles.
#pragma once

#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/art/cell_box.hpp"
#include "ui/battlefield/scene.hpp"

namespace lw::ui::battlefield {

inline constexpr Colour flameColour{0xFF8A28};
inline constexpr Colour sootColour{0x4C4642};

/// What is under a roof or behind a wall shows faintly through it.
void paintFireAndSmoke(const Brush& brush, const FieldScene& scene, const Relief& relief, CellBox inView);

} // namespace lw::ui::battlefield
