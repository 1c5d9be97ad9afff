/// What people and aliens have built on a cell.
#pragma once

#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/art/cells.hpp"

namespace lw::ui::battlefield {

inline constexpr float wallHeightM = 1.7F;
inline constexpr Colour alienMetal{0x6F6C8C};
inline constexpr Colour alienGlow{0x7CF5D0};

/// Boards in a house, slabs in a base, and plates in what is alien.
void paintFloor(Brush& brush, const Field& field, Cell cell);

/// Kerbs, and the line down the middle.
void paintRoad(Brush& brush, const Field& field, Cell cell);

/// A stretch of wall or hull, or the window or door in one, joined to its neighbours.
void paintWall(Brush& brush, const Field& field, Cell cell);

void paintSandbags(Brush& brush, const Field& field, Cell cell);

void paintConsole(Brush& brush, Cell cell);

} // namespace lw::ui::battlefield
