/// Arranges the locks of each hair style.
#pragma once

#include "ui/portraits/features.hpp"
#include "ui/portraits/layer.hpp"

namespace lw::ui::portraits {

inline constexpr Rect hairExtent{-13, -16, 26, 39};

/// `behind` lies behind the neck, `beside` over the shoulders but behind the head, and `front` over all.
void paintHair(Layer& behind, Layer& beside, Layer& front, const Features& face);

} // namespace lw::ui::portraits
