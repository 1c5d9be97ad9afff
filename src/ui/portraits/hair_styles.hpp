/// Arranges the locks of each hair style.
#pragma once

#include "ui/portraits/features.hpp"
#include "ui/portraits/layer.hpp"

namespace lw::ui::portraits {

inline constexpr Rect hairExtent{-13, -16, 26, 39};

/// `behind` lies behind the neck, and `front` over the head and shoulders.
void paintHair(Layer& behind, Layer& front, const Features& face);

} // namespace lw::ui::portraits
