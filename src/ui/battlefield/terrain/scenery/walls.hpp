/// Walls, windows and doors, joined to their neighbours.
#pragma once

#include "ui/battlefield/terrain/scenery/survey.hpp"

namespace lw::ui::battlefield {

void addWalling(Solids& solids, const Survey& survey, Cell cell);

} // namespace lw::ui::battlefield
