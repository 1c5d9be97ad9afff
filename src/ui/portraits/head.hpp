/// The bare head: skull, cheeks, nose and ears, and the skin over them.
#pragma once

#include "ui/portraits/features.hpp"
#include "ui/portraits/layer.hpp"

namespace lw::ui::portraits {

inline constexpr Rect headExtent{-8.4F, -11, 16.8F, 25.5F};

/// From the plane of the ears to the front of the face.
inline constexpr float faceDepth = 7.4F;

/// From the eyes to the top of the skull.
inline constexpr float crownHeight = 10.6F;

void paintHead(Layer& layer, const Features& face);
void paintEars(Layer& layer, const Features& face);

} // namespace lw::ui::portraits
