#include "ui/battlefield/terrain/scenery/roof_plan.hpp"

namespace lw::ui::battlefield {
namespace {

/// Whether a cell is air that a roof of the structure must have covered, before a blast or a crash.
bool isHoleInRoof(const Survey& survey, Cell cell, std::uint8_t structure) {
    const Cell below = cell - battle::oneLevel;
    if (!survey.field().contains(cell) || survey.hasFloor(cell) || survey.hasFloor(cell + battle::oneLevel) ||
        survey[below].structure != structure || structure == 0) {
        return false;
    }
    const bool wasWall = survey.traitsAt(below).dividesRooms() || survey[below].feature == Feature::Rubble;
    return survey.roomAt(below) != 0 || (wasWall && std::ranges::any_of(battle::neighbours, [&](Cell step) {
                                             return survey.roomAt(below + step) != 0;
                                         }));
}

RoofPlan roofFrom(const Survey& survey, Cell first, battle::CellSet& taken) {
    const battle::Tile& like = survey[first];
    std::vector<Cell> cells{first};
    CellBox box{first.x, first.y, first.x + 1, first.y + 1};
    taken.add(first);
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Cell step : fourSides) {
            const Cell cell = cells[next] + step;
            const bool alike = survey[cell].ground == like.ground && survey[cell].structure == like.structure;
            if ((alike || isHoleInRoof(survey, cell, like.structure)) && !taken.has(cell)) {
                taken.add(cell);
                cells.push_back(cell);
                box = {std::min(box.west, cell.x), std::min(box.north, cell.y), std::max(box.east, cell.x + 1),
                       std::max(box.south, cell.y + 1)};
            }
        }
    }
    const GroundArt& art = survey.groundArt(first);
    RoofPlan plan{
        &art,        first,
        like.ground, survey.paletteOf(art, first, rules::PaintBy::Structure).materialOf(art, Material::Use::Roof),
        box,         Mask(box.east - box.west, box.south - box.north)};
    for (const Cell cell : cells) {
        plan.cells.row(cell.y - box.north)[cell.x - box.west] = 1;
    }
    return plan;
}

} // namespace

std::vector<RoofPlan> findRoofs(const Survey& survey) {
    std::vector<RoofPlan> plans;
    battle::CellSet taken;
    for (int level = 1; level < battle::mostLevels; ++level) {
        CellBox::of(survey.field()).forEach(level, [&](Cell cell) {
            if (survey.hasFloor(cell) && !taken.has(cell) && survey.groundArt(cell).roof != rules::RoofShape::Flat) {
                plans.push_back(roofFrom(survey, cell, taken));
            }
        });
    }
    return plans;
}

} // namespace lw::ui::battlefield
