/// Eyes, brows and mouth, which are painted on the bare head.
#pragma once

#include "ui/portraits/features.hpp"
#include "ui/portraits/layer.hpp"

namespace lw::ui::portraits {

void paintEyes(Layer& layer, const Features& face);
void paintBrows(Layer& layer, const Features& face);
void paintMouth(Layer& layer, const Features& face);

/// The y of the line between the lips.
float lipLineAt(const Mouth& mouth, float x);

} // namespace lw::ui::portraits
