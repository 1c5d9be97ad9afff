#include "ui/battlefield/terrain/terrain.hpp"

#include "ui/battlefield/art/resample.hpp"
#include "ui/battlefield/terrain/furniture.hpp"
#include "ui/battlefield/terrain/nature.hpp"
#include "ui/battlefield/terrain/roofs.hpp"
#include "ui/battlefield/terrain/structures.hpp"
#include "ui/battlefield/terrain/transport.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr int sheetSide = 192;
constexpr PixelBox wholeSheet{0, 0, sheetSide, sheetSide};

/// No part of what stands on a cell, nor of its shadow, lies farther from it in the picture.
constexpr float overhangM = 4;

constexpr float litterFromPixelsPerMetre = 10;
constexpr Colour shadowLight{0x4A5064};

bool isEmpty(PixelBox box) {
    return box.left >= box.right || box.top >= box.bottom;
}

PixelBox boxAroundBoth(PixelBox a, PixelBox b) {
    if (isEmpty(a) || isEmpty(b)) {
        return isEmpty(a) ? b : a;
    }
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

CellMap roofedCells(const battle::BattleView& view) {
    return CellMap::of([&](Cell cell) { return isRoofed(*view.field, view.roomsSeen, cell) ? 1.0F : 0.0F; });
}

void paintFeature(Brush& brush, const Field& field, Cell cell, const BiomeLook& biomeLook) {
    switch (field[cell].feature) {
    case Feature::Bush: paintBush(brush, cell, biomeLook); break;
    case Feature::Crop: paintCrop(brush, cell); break;
    case Feature::Rubble:
        paintRubble(brush, cell, field[cell].ground == Ground::Deck ? alienMetal : biomeLook.stone);
        break;
    case Feature::Rock: paintRock(brush, cell, 0.58F, 0.6F, biomeLook.stone); break;
    case Feature::Boulder: paintRock(brush, cell, 0.9F, 1.5F, biomeLook.stone); break;
    case Feature::Log: paintLog(brush, cell); break;
    case Feature::Barricade: paintSandbags(brush, field, cell); break;
    case Feature::Crate: paintFurniture(brush, field, cell); break;
    case Feature::Console: paintConsole(brush, cell); break;
    case Feature::Tree: paintTree(brush, cell, biomeLook); break;
    case Feature::Cliff: paintCliff(brush, field, cell, biomeLook); break;
    case Feature::Window:
    case Feature::Wall:
    case Feature::Hull:
    case Feature::Door:
    case Feature::OpenDoor:
        if (!isUnderRim(field, cell)) {
            paintWall(brush, field, cell);
        }
        break;
    case Feature::Fuselage:
    case Feature::None: break;
    }
}

} // namespace

Terrain::Terrain(const battle::BattleView& view)
    : biomeLook_(view.site == rules::SiteKind::Base ? underground : lookOf(view.biome)),
      ground_(*view.field, biomeLook_), painted_(*view.field), roomsSeen_(view.roomsSeen), roofed_(roofedCells(view)),
      shadows_(sheetSide, sheetSide) {}

void Terrain::paint(Image& target, PixelBox box, FieldProjection projection, float restingPerMetre,
                    const battle::BattleView& view) {
    const bool usable = projection.perMetre == restingPerMetre
                            ? pixelsPerMetre_ == projection.perMetre
                            : pixelsPerMetre_ > 0 && pixelsPerMetre_ <= projection.perMetre;
    if (!usable) {
        pixelsPerMetre_ = std::min(restingPerMetre, projection.perMetre);
        sheets_.clear();
    }
    noteChanges(view);
    if (pixelsPerMetre_ == projection.perMetre) {
        copySheets(target, box, projection.origin, *view.field);
        return;
    }
    if (unstretched_.width() != target.width() + 3 || unstretched_.height() != target.height() + 3) {
        unstretched_ = Image(target.width() + 3, target.height() + 3);
    }
    const Rect shown = Brush(target, box, projection).groundM();
    const FieldProjection coarse{
        Point{std::floor(shown.x * pixelsPerMetre_), std::floor(shown.y * pixelsPerMetre_)} * -1, pixelsPerMetre_};
    copySheets(unstretched_,
               {0, 0, static_cast<int>(shown.w * pixelsPerMetre_) + 3, static_cast<int>(shown.h * pixelsPerMetre_) + 3},
               coarse.origin, *view.field);
    resample(unstretched_, coarse, target, box, projection,
             [](std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight, int /*y*/) {
                 blendRow(row, upper, lower, weight);
             });
}

void Terrain::paint(Image& target, PixelBox box, FieldProjection toPixels, float restingPerMetre,
                    const battle::BattleView& view, const Cutaway& /*cutaway*/, const LevelLights& lights) {
    if (relief_.width() != target.width() || relief_.height() != target.height()) {
        relief_ = Relief(target.width(), target.height());
    }
    const float side = battle::usualField * toPixels.perMetre;
    box = box.within(Canvas(target, 1).toPixels({toPixels.origin.x, toPixels.origin.y, side, side}));
    paint(target, box, toPixels, restingPerMetre, view);
    resample(lights[0], {}, target, box, toPixels,
             [](std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight, int /*y*/) {
                 lightRow(row, upper, lower, weight);
             });
}

void Terrain::copySheets(Image& target, PixelBox box, Point origin, const Field& field) {
    const int x = static_cast<int>(origin.x);
    const int y = static_cast<int>(origin.y);
    const PixelBox shown{(box.left - x) / sheetSide, (box.top - y) / sheetSide, (box.right - 1 - x) / sheetSide + 1,
                         (box.bottom - 1 - y) / sheetSide + 1};
    std::vector<const Image*> abreast;
    for (int row = shown.top; row < shown.bottom; ++row) {
        abreast.clear();
        for (int column = shown.left; column < shown.right; ++column) {
            abreast.push_back(&freshSheet({column, row}, field));
        }
        // Line by line across the sheets, since memory is much quicker to write in order.
        const int top = y + row * sheetSide;
        for (int line = std::max(top, box.top); line < std::min(top + sheetSide, box.bottom); ++line) {
            int left = x + shown.left * sheetSide;
            for (const Image* sheet : abreast) {
                const int first = std::max(left, box.left);
                std::copy_n(sheet->row(line - top) + (first - left), std::min(left + sheetSide, box.right) - first,
                            target.row(line) + first);
                left += sheetSide;
            }
        }
    }
    keepSheetsAround(shown, field);
}

void Terrain::noteChanges(const battle::BattleView& view) {
    const Field& field = *view.field;
    const bool reshaped = field.revision() != painted_.revision();
    if (reshaped) {
        forCellsIn(wholeFieldM, [&](Cell cell) {
            const bool newGround = field[cell].ground != painted_[cell].ground;
            if (newGround) {
                ground_.invalidate(cell);
            }
            if (newGround || field[cell].feature != painted_[cell].feature) {
                invalidate(squareOf(cell).inset(-overhangM));
            }
        });
        painted_ = field;
    }
    // An inner wall that has just been seen no longer counts as part of the room behind it.
    if (reshaped || view.roomsSeen != roomsSeen_) {
        roomsSeen_ = view.roomsSeen;
        const CellMap before = std::exchange(roofed_, roofedCells(view));
        forCellsIn(wholeFieldM, [&](Cell cell) {
            if (roofed_[cell] != before[cell]) {
                invalidate(squareOf(cell).inset(-overhangM));
            }
        });
    }
}

void Terrain::invalidate(Rect areaM) {
    for (auto& [place, sheet] : sheets_) {
        const Point first = projectionOf(place)(point3Of(areaM.corner()));
        const Rect area{first.x, first.y, areaM.w * pixelsPerMetre_, areaM.h * pixelsPerMetre_};
        sheet.stale = boxAroundBoth(sheet.stale, Canvas(sheet.image, 1).toPixels(area).within(wholeSheet));
    }
}

FieldProjection Terrain::projectionOf(SheetPlace place) const {
    return {Point{static_cast<float>(place.first), static_cast<float>(place.second)} * -sheetSide, pixelsPerMetre_};
}

const Image& Terrain::freshSheet(SheetPlace place, const Field& field) {
    if (!sheets_.contains(place)) {
        sheets_.emplace(place, Sheet{Image(sheetSide, sheetSide), wholeSheet});
    }
    Sheet& sheet = sheets_.at(place);
    if (!isEmpty(sheet.stale)) {
        repaint(sheet.image, std::exchange(sheet.stale, {}), projectionOf(place), field);
    }
    return sheet.image;
}

/// Paints one sheet a frame just out of view, so that panning seldom has to wait for a whole row of them.
void Terrain::keepSheetsAround(PixelBox shown, const Field& field) {
    std::erase_if(sheets_, [&](const auto& entry) {
        const auto [column, row] = entry.first;
        return column < shown.left - 2 || column > shown.right + 1 || row < shown.top - 2 || row > shown.bottom + 1;
    });
    const int across = static_cast<int>(pixelsPerMetre_ * battle::usualField) / sheetSide + 1;
    const PixelBox near =
        PixelBox{shown.left - 1, shown.top - 1, shown.right + 1, shown.bottom + 1}.within({0, 0, across, across});
    for (int row = near.top; row < near.bottom; ++row) {
        for (int column = near.left; column < near.right; ++column) {
            if (!sheets_.contains({column, row})) {
                freshSheet({column, row}, field);
                return;
            }
        }
    }
}

void Terrain::repaint(Image& image, PixelBox box, FieldProjection projection, const Field& field) {
    ground_.paint(image, box, projection, field);
    Brush brush(image, box, projection);
    forCellsIn(brush.groundM().inset(-1.5F), [&](Cell cell) {
        const Ground ground = field[cell].ground;
        if (ground == Ground::Floor || ground == Ground::Deck) {
            paintFloor(brush, field, cell);
        } else if (ground == Ground::Road) {
            paintRoad(brush, field, cell);
        } else if (projection.perMetre >= litterFromPixelsPerMetre && field[cell].feature == Feature::None) {
            paintGroundDetail(brush, cell, ground, biomeLook_);
        }
    });
    for (const battle::Room& room : field.rooms) {
        paintRoomMarkings(brush, room);
    }

    // Shadows go on a layer of their own, so that the ground is no darker where two overlap.
    std::fill_n(shadows_.row(0), sheetSide * sheetSide, plainLight);
    Brush casting = brush.castingOn(shadows_, shadowLight);
    paintStanding(casting, field);
    for (int y = box.top; y < box.bottom; ++y) {
        const Pixel* light = shadows_.row(y) + box.left;
        lightRow({image.row(y) + box.left, image.row(y) + box.right}, light, light, 0);
    }
    paintStanding(brush, field);
}

void Terrain::paintStanding(Brush& brush, const Field& field) const {
    const Rect nearM = brush.groundM().inset(-overhangM);
    forCellsIn(nearM, [&](Cell cell) { paintFeature(brush, field, cell, biomeLook_); });
    for (const battle::Landmark& landmark : field.landmarks) {
        if (landmark.kind == battle::Landmark::Kind::Transport) {
            paintTransport(brush, landmark);
        } else {
            paintRoof(brush, field, roofed_, landmark);
        }
    }
}

} // namespace lw::ui::battlefield
