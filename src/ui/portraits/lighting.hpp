/// Lights the layers of a portrait, turns them, and lays them over one another.
#pragma once

#include "ui/portraits/layer.hpp"

namespace lw::ui::portraits {

/// `picture` holds the backdrop, and `layers` run from back to front. `turn` is in radians.
void lightLayers(Raster<Rgb>& picture, std::span<const Layer* const> layers, float turn);

} // namespace lw::ui::portraits
