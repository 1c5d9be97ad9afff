/// Natural features: plants, rocks and cliffs.
#pragma once

#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/art/cells.hpp"
#include "ui/battlefield/terrain/biome_look.hpp"

namespace lw::ui::battlefield {

/// Tufts, pebbles and ripples, which only show from close by.
void paintGroundDetail(Brush& brush, Cell cell, Ground ground, const BiomeLook& biomeLook);

void paintTree(Brush& brush, Cell cell, const BiomeLook& biomeLook);
void paintBush(Brush& brush, Cell cell, const BiomeLook& biomeLook);
void paintCliff(Brush& brush, const Field& field, Cell cell, const BiomeLook& biomeLook);
void paintCrop(Brush& brush, Cell cell);
void paintLog(Brush& brush, Cell cell);
void paintRubble(Brush& brush, Cell cell, Colour colour);
void paintRock(Brush& brush, Cell cell, float radiusM, float heightM, Colour colour);

} // namespace lw::ui::battlefield
