/// Paving, floors and flat roofs. Bare land is not a solid, but the background.
#pragma once

#include "ui/battlefield/terrain/scenery/survey.hpp"

namespace lw::ui::battlefield {

void addFloor(Solids& solids, const Survey& survey, Cell cell);

} // namespace lw::ui::battlefield
