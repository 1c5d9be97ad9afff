/// What is worn on the head.
#pragma once

#include "ui/portraits/features.hpp"
#include "ui/portraits/layer.hpp"

namespace lw::ui::portraits {

inline constexpr Rect eyewearExtent{-8, -7, 16, 10};

void paintScarf(Layer& layer, const Features& face);

/// Paints nothing for most faces.
void paintGlasses(Layer& layer, const Features& face);

} // namespace lw::ui::portraits
