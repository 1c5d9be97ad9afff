/// What wounds have left on a face.
#pragma once

#include "ui/portraits/features.hpp"
#include "ui/portraits/layer.hpp"

namespace lw::ui::portraits {

/// Goes on the head last, as no hair grows on a scar.
void paintScars(Layer& layer, const Features& face, const PerEnum<rules::Scar, bool>& scars);

} // namespace lw::ui::portraits
