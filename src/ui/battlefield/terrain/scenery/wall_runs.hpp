/// Where walls run, and what they are made of.
#pragma once

#include "ui/battlefield/terrain/scenery/survey.hpp"

namespace lw::ui::battlefield {

/// The wall in a cell, or the one that a window, a door or a bare parapet takes its look from.
struct WallLook {
    rules::WallArt shape;
    Material material;
    float footM = 0;
    float topM = 0;
};

WallLook wallLookAt(const Survey& survey, Cell cell);

/// The colour of the wall that is nearest, or of stone.
Pixel wallColourNear(const Survey& survey, Cell cell);

/// Whether a wall reaches out from `cell` towards the neighbour that is `step` away.
bool wallReaches(const Survey& survey, Cell cell, Cell step);

/// Where the middle of a curved wall passes through the cell.
Point curveThrough(const Survey& survey, Cell cell);

} // namespace lw::ui::battlefield
