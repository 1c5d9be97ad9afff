/// Which country each part of the Earth's picture lies in, for tinting countries.
#pragma once

#include "earth/atlas.hpp"
#include "ui/kit/paint/image.hpp"

namespace lw::ui {

/// Laid out as the day picture is. A cell holds 1 + an index into the atlas's countries, or 0 at sea.
Mask mapCountries(const earth::Atlas& atlas, int columns, int rows);

} // namespace lw::ui
