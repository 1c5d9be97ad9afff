#include "ui/battlefield/terrain/scenery/pitched_roof.hpp"

#include "ui/battlefield/art/relief.hpp"
#include "ui/battlefield/terrain/scenery/wall_runs.hpp"

#include <tuple>

namespace lw::ui::battlefield {
namespace {

using rules::RoofShape;

constexpr float toWallFaceInCellM = 0.28F;
constexpr float vergeM = 0.14F;
constexpr float sawtoothM = 4;
constexpr std::size_t mostWings = 24;

bool coversRow(const RoofPlan& plan, int west, int east, int y) {
    for (int x = west; x < east; ++x) {
        if (!plan.has(x, y)) {
            return false;
        }
    }
    return true;
}

/// The rectangles of a plan that cannot be made larger, from the largest down.
std::vector<CellBox> largestRectangles(const RoofPlan& plan) {
    std::vector<CellBox> found;
    plan.box.forEach(0, [&](Cell cell) {
        // Each rectangle hangs from a cell of the plan's northern edge.
        if (!plan.has(cell.x, cell.y) || plan.has(cell.x, cell.y - 1)) {
            return;
        }
        CellBox box{plan.box.west, cell.y, plan.box.east, cell.y};
        while (plan.has(cell.x, box.south)) {
            int west = cell.x;
            int east = cell.x + 1;
            for (; west > box.west && plan.has(west - 1, box.south); --west) {
            }
            for (; east < box.east && plan.has(east, box.south); ++east) {
            }
            box = {west, box.north, east, box.south + 1};
            if (!coversRow(plan, west, east, box.south) && std::ranges::find(found, box) == found.end()) {
                found.push_back(box);
            }
        }
    });
    std::ranges::sort(found, {}, [](CellBox box) {
        return std::tuple((box.west - box.east) * (box.south - box.north), box.north, box.west, box.south);
    });
    found.resize(std::min(found.size(), mostWings));
    return found;
}

float heightUnder(std::span<const Plane> slopes, Point at) {
    float heightM = Extent::far;
    for (const Plane& slope : slopes) {
        heightM = std::min(heightM, (slope.offset - dot(slope.normal, point3Of(at))) / slope.normal.z);
    }
    return heightM;
}

} // namespace

PitchedRoof::PitchedRoof(RoofPlan roofPlan) : Roof(std::move(roofPlan)), footM_(floorHeightM(plan().first.level)) {
    float widestM = 1;
    for (const CellBox cells : largestRectangles(plan())) {
        const Point size = pointOf(Cell{cells.east - cells.west, cells.south - cells.north});
        const Rect whole{static_cast<float>(cells.west), static_cast<float>(cells.north), size.x, size.y};
        wings_.push_back({cells, whole.inset(toWallFaceInCellM), size.x >= size.y});
        widestM = std::max(widestM, std::min(size.x, size.y));
    }
    const RoofShape kind = plan().art->roof;
    const float slopeM = kind == RoofShape::Shed ? 2 * widestM : widestM / 2;
    const float runM = kind == RoofShape::Sawtooth ? sawtoothM : slopeM;
    pitch_ = std::min(plan().art->pitch, highestRoofM / runM);
    for (Wing& wing : wings_) {
        shape(wing);
    }
}

bool PitchedRoof::isHipped() const {
    return plan().art->roof == RoofShape::Hipped || plan().art->roof == RoofShape::Flared;
}

/// East, south, west and north.
std::vector<Plane> PitchedRoof::hipsOver(Rect walls, float pitch, float liftM) const {
    std::vector<Plane> slopes;
    for (const Cell side : fourSides) {
        const Point out = pointOf(side);
        const Point eave = walls.centre() + Point{out.x * walls.w, out.y * walls.h} * 0.5F;
        slopes.push_back(Plane::through(point3Of(eave, footM_ + 0.15F + liftM), point3Of(out * pitch, 1)));
    }
    return slopes;
}

void PitchedRoof::shape(Wing& wing) const {
    const float eavesM = plan().art->eavesM;
    const Rect eaves = isHipped()
                           ? wing.walls.inset(-eavesM)
                           : wing.walls.inset(wing.eastWest ? -vergeM : -eavesM, wing.eastWest ? -eavesM : -vergeM);
    const std::vector<Plane> hips = hipsOver(wing.walls, pitch_, 0);
    switch (plan().art->roof) {
    case RoofShape::Hipped: wing.pieces = {{eaves, hips}}; break;
    case RoofShape::Gabled: wing.pieces = {{eaves, {hips[wing.eastWest ? 1 : 0], hips[wing.eastWest ? 3 : 2]}}}; break;
    case RoofShape::Flared: {
        // Each tier is steeper than the one outside it, which makes the curve.
        const float stepM = std::min(wing.walls.w, wing.walls.h) / 7;
        wing.pieces = {{eaves, hipsOver(wing.walls, 0.35F * pitch_, 0)},
                       {wing.walls, hipsOver(wing.walls.inset(0.4F * stepM), 0.8F * pitch_, 0.14F * stepM * pitch_)},
                       {wing.walls, hipsOver(wing.walls.inset(1.7F * stepM), 1.35F * pitch_, 1.18F * stepM * pitch_)}};
        break;
    }
    default: shapeInStrips(wing, eaves); break;
    }
}

/// `acrossM` is from the southern or eastern wall, and `middleM` says which strip is meant.
float PitchedRoof::stripHeightM(float acrossM, float middleM, float spanM) const {
    if (plan().art->roof == RoofShape::Vault) {
        const float out = 2 * acrossM / spanM - 1;
        return pitch_ * spanM / 2 * std::max(1 - out * out * (0.7F + 0.3F * out * out), -0.15F);
    }
    if (plan().art->roof == RoofShape::Shed) {
        return pitch_ * acrossM / 2;
    }
    const float toothM = spanM / std::max(std::round(spanM / sawtoothM), 1.0F);
    return pitch_ * (acrossM - toothM * std::floor(std::clamp(middleM, 0.0F, spanM - 0.01F) / toothM));
}

void PitchedRoof::shapeInStrips(Wing& wing, Rect eaves) const {
    const bool shed = plan().art->roof == RoofShape::Shed;
    const Point back = wing.eastWest ? Point{0, -1} : Point{-1, 0};
    const float spanM = wing.eastWest ? wing.walls.h : wing.walls.w;
    const float widthM = wing.eastWest ? eaves.h : eaves.w;
    const int strips = shed ? 1 : static_cast<int>(widthM / 0.7F) + 1;
    const float stripM = widthM / static_cast<float>(strips);
    for (int strip = 0; strip < strips; ++strip) {
        const Rect area = wing.eastWest ? eaves.takeBottom(stripM) : eaves.takeRight(stripM);
        const float nearM = static_cast<float>(strip) * stripM - plan().art->eavesM;
        const float lowM = stripHeightM(nearM, nearM + stripM / 2, spanM);
        const float rise = (stripHeightM(nearM + stripM, nearM + stripM / 2, spanM) - lowM) / stripM;
        const Plane slope =
            Plane::through({area.right(), area.bottom(), footM_ + 0.15F + lowM}, point3Of(back * -rise, 1));
        wing.pieces.push_back({area, {slope}});
    }
}

Solid PitchedRoof::solidUnder(const Piece& piece, Rect area, float dropM, const Material& material) const {
    constexpr float fasciaM = 0.14F;
    const float lowestM = std::min(heightUnder(piece.slopes, piece.area.corner()),
                                   heightUnder(piece.slopes, {piece.area.right(), piece.area.bottom()}));
    const float topM = heightUnder(piece.slopes, area.centre()) + 2 * pitch_ + 0.1F;
    Solid solid = boxOf(
        {point3Of(area.corner(), std::min(lowestM - fasciaM, footM_ - 0.05F)), {area.right(), area.bottom(), topM}},
        material);
    for (const Plane& slope : piece.slopes) {
        solid.cut({slope.normal, slope.offset - dropM * slope.normal.z});
    }
    return solid;
}

/// A thin piece of wall just proud of the roof's end, which leaves a strip of the roof showing above it.
void PitchedRoof::addGable(Solids& solids, const Survey& survey, const Wing& wing, const Piece& piece,
                           Cell cell) const {
    const Cell below = cell - battle::oneLevel;
    const bool atEnd = wing.eastWest ? cell.x == wing.cells.west || cell.x == wing.cells.east - 1
                                     : cell.y == wing.cells.north || cell.y == wing.cells.south - 1;
    const Rect inWalls = wing.walls.inset(wing.eastWest ? -vergeM - 0.01F : 0, wing.eastWest ? 0 : -vergeM - 0.01F);
    const Rect area =
        squareOf(cell).within(inWalls).within(piece.area.inset(wing.eastWest ? -1 : 0, wing.eastWest ? 0 : -1));
    if (!isHipped() && atEnd && !area.empty() && survey.isWalling(below)) {
        Material material = wallLookAt(survey, below).material;
        material.bandFromM = Extent::far;
        material.inside.reset();
        solids.push_back(solidUnder(piece, area.inset(-0.003F), 0.28F, material));
    }
}

void PitchedRoof::addOver(Solids& solids, const Survey& survey, Cell cell) const {
    cell.level = plan().first.level;
    if (survey[cell].room != 0) {
        return;
    }
    for (const Wing& wing : wings_) {
        if (!plan().showsAt(survey, std::clamp(cell.x, wing.cells.west, wing.cells.east - 1),
                            std::clamp(cell.y, wing.cells.north, wing.cells.south - 1))) {
            continue;
        }
        for (const Piece& piece : wing.pieces) {
            if (const Rect area = squareOf(cell).within(piece.area); !area.empty()) {
                solids.push_back(solidUnder(piece, area.inset(-0.003F), 0, plan().material));
                addGable(solids, survey, wing, piece, cell);
            }
        }
    }
}

float PitchedRoof::heightAt(Point metres) const {
    float heightM = footM_;
    for (const Wing& wing : wings_) {
        for (const Piece& piece : wing.pieces) {
            heightM = std::max(heightM, piece.area.contains(metres) ? heightUnder(piece.slopes, metres) : 0);
        }
    }
    return heightM;
}

} // namespace lw::ui::battlefield
