/// Hair that lies so close to the skin that it is painted on the head itself.
#pragma once

#include "ui/portraits/features.hpp"
#include "ui/portraits/layer.hpp"

namespace lw::ui::portraits {

/// About how far a place is inside the hairline. It is negative on the face.
float insideHairline(const Features& face, Point place);

void paintScalp(Layer& layer, const Features& face);
void paintBeard(Layer& layer, const Features& face);

} // namespace lw::ui::portraits
