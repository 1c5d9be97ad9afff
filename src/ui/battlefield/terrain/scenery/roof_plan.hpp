/// The cells that make each roof that is not flat.
#pragma once

#include "ui/battlefield/art/cell_box.hpp"
#include "ui/battlefield/terrain/scenery/survey.hpp"

namespace lw::ui::battlefield {

/// It keeps its shape when holes are made in it.
struct RoofPlan {
    const GroundArt* art = nullptr;
    Cell first; ///< Any one of its cells.
    Ground ground = Ground::Roof;
    Material material;
    CellBox box;
    Mask cells; ///< Over `box`.

    bool has(int x, int y) const {
        return x >= box.west && x < box.east && y >= box.north && y < box.south &&
               cells.row(y - box.north)[x - box.west] != 0;
    }
    /// Whether the cell is part of it, is whole and is not cut away.
    bool showsAt(const Survey& survey, int x, int y) const {
        return has(x, y) && survey.showsFloor({x, y, first.level});
    }
};

std::vector<RoofPlan> findRoofs(const Survey& survey);

} // namespace lw::ui::battlefield
