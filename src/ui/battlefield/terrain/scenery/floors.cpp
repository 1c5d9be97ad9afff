#include "ui/battlefield/terrain/scenery/floors.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/relief.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr float slabM = 0.25F;

/// Paving lies this far above the land, and under what is painted on it.
constexpr float pavingM = 0.003F;

void addSlab(Solids& solids, const Survey& survey, Cell like, Rect area) {
    const GroundArt& art = survey.groundArt(like);
    if (!survey.hasFloor(like) || (like.level == 0 && rules::isLand(art.pattern))) {
        return;
    }
    area = area.inset(-0.002F);
    const float topM = floorHeightM(like.level) + pavingM;
    solids.push_back(
        boxOf({point3Of(area.corner(), topM - (like.level == 0 ? 0.01F : slabM)), {area.right(), area.bottom(), topM}},
              survey.paletteOf(art, like, rules::PaintBy::Structure).materialOf(art, Material::Use::Floor)));
}

/// Joists and boards that jut into a hole which a blast has made.
void addSplinters(Solids& solids, const Survey& survey, Cell cell) {
    CellRandom random(cell, 11);
    const GroundArt& art = survey.groundArt(cell);
    const Material material =
        survey.paletteOf(art, cell, rules::PaintBy::Structure).materialOf(art, Material::Use::Floor);
    for (const Cell side : fourSides) {
        if (survey.hasFloor(cell + side) || survey.roomAt(cell + side) == 0) {
            continue;
        }
        const Affine frame = Affine::facing(point3Of(cell, floorHeightM(cell.level)), pointOf(side));
        for (const float y : {-0.5F, -0.17F, 0.16F}) {
            solids.push_back(boxOf({{0.4F, y, -slabM / 2}, {random.between(0.5F, 1), y + 0.3F, 0}}, material, frame));
        }
    }
}

} // namespace

void addFloor(Solids& solids, const Survey& survey, Cell cell) {
    const Cell below = cell - battle::oneLevel;
    if (!survey.hasFloor(cell) || survey.traitsAt(below).kind == battle::FeatureKind::Stairs) {
        return;
    }
    const bool walled = survey.isWalling(cell);
    if (!walled && !survey.traitsAt(below).dividesRooms()) {
        addSlab(solids, survey, cell, squareOf(cell));
        if (cell.level > 0 && survey[cell].sooty) {
            addSplinters(solids, survey, cell);
        }
        return;
    }
    // A floor ends at the middle of the wall that stands on it, or that holds it up.
    for (const Cell corner : std::span(battle::neighbours).last<4>()) {
        const Cell owner =
            walled ? survey.ownerOfQuarter(cell, corner) : survey.ownerOfQuarter(below, corner) + battle::oneLevel;
        if (survey.hasFloor(owner)) {
            const bool borrows = walled && survey.groundArt(owner).roof == rules::RoofShape::Flat;
            addSlab(solids, survey, borrows ? owner : cell,
                    Rect::around(middleOf(cell) + pointOf(corner) * 0.25F, 0.5F, 0.5F));
        }
    }
}

} // namespace lw::ui::battlefield
