/// The tops of buildings and of the UFO, cut away over each room that the squad has seen into.
#pragma once

#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/art/cells.hpp"

namespace lw::ui::battlefield {

/// Whether a cell is in an unseen room, or is a wall with no seen room beside it.
bool isRoofed(const Field& field, const std::vector<bool>& roomsSeen, Cell cell);

/// Whether a cell lies under the rim of a UFO, which is painted as one smooth ring rather than cell by cell.
bool isUnderRim(const Field& field, Cell cell);

/// `roofed` is above zero where `isRoofed` holds.
void paintRoof(Brush& brush, const Field& field, const CellMap& roofed, const battle::Landmark& landmark);

} // namespace lw::ui::battlefield
