/// What grows or lies on a cell by itself.
#pragma once

#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/art/cells.hpp"
#include "ui/battlefield/terrain/climate.hpp"

namespace lw::ui::battlefield {

/// Tufts, pebbles and ripples, which only show from close by.
void paintLitter(Brush& brush, Cell cell, Ground ground, const Climate& climate);

void paintTree(Brush& brush, Cell cell, const Climate& climate);
void paintBush(Brush& brush, Cell cell, const Climate& climate);
void paintCliff(Brush& brush, const Field& field, Cell cell, const Climate& climate);
void paintCrop(Brush& brush, Cell cell);
void paintLog(Brush& brush, Cell cell);
void paintRubble(Brush& brush, Cell cell, Colour colour);
void paintRock(Brush& brush, Cell cell, float radiusM, float heightM, Colour colour);

} // namespace lw::ui::battlefield
