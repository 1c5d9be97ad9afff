#include "ui/battlefield/terrain/structures.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"

#include <array>

namespace lw::ui::battlefield {
namespace {

constexpr float wallThicknessM = 0.6F;

bool isWalling(const Field& field, Cell cell) {
    constexpr std::array walling{Feature::Wall, Feature::Hull, Feature::Window, Feature::Door, Feature::OpenDoor};
    return field.contains(cell) && std::ranges::find(walling, field[cell].feature) != walling.end();
}

void paintBoards(Brush& brush, Cell cell) {
    for (int board = 0; board < 3; ++board) {
        const int row = cell.y * 3 + board;
        const Rect strip{squareOf(cell).x, static_cast<float>(row) / 3, 1, 1.0F / 3};
        brush.patch(strip, lit({0xA8835A}, 0.88F + 0.2F * hashNoiseAt((cell.x + row * 2) / 3, row)));
        brush.stroke(point3Of(strip.corner()), {strip.right(), strip.y}, 0.03F, {0x3C2C1C, 0.5F});
    }
}

/// Each kind of facility has its own tint, and a painted line runs along its walls.
void paintSlabs(Brush& brush, const Field& field, Cell cell, std::string_view facility) {
    constexpr std::array<Colour, 6> tints{{{0x5E8CB4}, {0x5EA08C}, {0xB4965E}, {0x9A78A8}, {0xB4766A}, {0x86A060}}};
    std::size_t letters = 0;
    for (const char letter : facility) {
        letters = letters * 7 + static_cast<unsigned char>(letter);
    }
    const Colour tint = tints[letters % tints.size()];
    const Rect square = squareOf(cell);
    brush.patch(square, lit(Colour{0x7E8184}.mixed(tint, 0.18F), 0.94F + 0.1F * hashNoiseAt(cell.x / 3, cell.y / 3)));
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
        const Point3 along{static_cast<float>(step.y), static_cast<float>(step.x)};
        if ((cell.x * step.x + cell.y * step.y) % 3 == 0) {
            brush.stroke(point3Of(square.corner()), point3Of(square.corner()) + along, 0.05F, {0x20262C, 0.2F});
        }
        if (isWalling(field, cell + Cell{2 * step.x, 2 * step.y}) ||
            isWalling(field, cell + Cell{-2 * step.x, -2 * step.y})) {
            brush.stroke(point3Of(cell) - along * 0.5F, point3Of(cell) + along * 0.5F, 0.3F, tint.faded(0.7F));
        }
    }
}

void paintPlates(Brush& brush, Cell cell) {
    const Rect square = squareOf(cell);
    brush.patch(square, {0x3A3A52});
    const float slant = (cell.x + cell.y) % 2 == 0 ? 0.5F : -0.5F;
    brush.stroke(point3Of(cell) - Point3{0.5F, slant}, point3Of(cell) + Point3{0.5F, slant}, 0.07F,
                 CellRandom(cell).chance(0.12F) ? alienGlow.faded(0.45F) : Colour{0x56567A});
}

void paintOpening(Brush& brush, Cell cell, Feature feature, bool eastWest, bool alien) {
    const auto across = [&](float thickness) {
        return Rect::around(pointOf(centreOf(cell)), eastWest ? 1 : thickness, eastWest ? thickness : 1);
    };
    const Colour leaf = alien ? lit(alienGlow, 0.75F) : Colour{0xC27C3A};
    if (feature == Feature::Window) {
        brush.block(across(wallThicknessM), 0.7F, {0xB9B3A6}, {0x8F887C});
        brush.block(across(0.16F), wallHeightM, {0xCDEBF5}, {0x6FA9C8, 0.8F});
    } else if (feature == Feature::Door) {
        brush.block(across(0.3F), wallHeightM - 0.2F, leaf, lit(leaf, 0.65F));
    } else {
        brush.patch(across(wallThicknessM), leaf.faded(0.35F));
    }
}

} // namespace

void paintFloor(Brush& brush, const Field& field, Cell cell) {
    const battle::Tile& tile = field[cell];
    if (tile.ground == Ground::Deck) {
        paintPlates(brush, cell);
    } else if (tile.room == 0) {
        brush.patch(squareOf(cell), {0x75787A});
    } else if (const battle::Room& room = field.rooms[tile.room - 1U]; !room.isInBase()) {
        paintBoards(brush, cell);
    } else {
        paintSlabs(brush, field, cell, room.purposeId());
    }
}

void paintRoad(Brush& brush, const Field& field, Cell cell) {
    constexpr int widestRoad = 8;
    const auto roadTowards = [&](Cell step) {
        int cells = 0;
        for (Cell next = cell + step; cells < widestRoad && field[clampedToField(next)].ground == Ground::Road;
             next = next + step) {
            ++cells;
        }
        return cells;
    };
    for (const Cell across : {Cell{1, 0}, Cell{0, 1}}) {
        const Point out = pointOf(centreOf(cell + across) - centreOf(cell));
        const auto strip = [&](float offsetM, float widthM, Colour colour) {
            brush.patch(
                Rect::around(pointOf(centreOf(cell)) + out * offsetM, out.y + out.x * widthM, out.x + out.y * widthM),
                colour);
        };
        const int before = roadTowards({-across.x, -across.y});
        const int after = roadTowards(across);
        if (before == 0 || after == 0) {
            strip(before == 0 ? -0.45F : 0.45F, 0.7F, lit({0x9C9A94}, CellRandom(cell).between(0.94F, 1.04F)));
        } else if (before == after && before < widestRoad / 2 && (cell.x + cell.y) % 3 != 0) {
            strip(0, 0.16F, {0xE4E0D0, 0.7F});
        }
    }
}

void paintWall(Brush& brush, const Field& field, Cell cell) {
    const Feature feature = field[cell].feature;
    const bool alien = feature == Feature::Hull || field[cell].ground == Ground::Deck;
    const auto joins = [&](int east, int south) { return isWalling(field, cell + Cell{east, south}); };
    if (feature != Feature::Wall && feature != Feature::Hull) {
        paintOpening(brush, cell, feature, joins(-1, 0) || joins(1, 0), alien);
        return;
    }
    const Colour top = alien ? lit(alienMetal, 1.25F) : Colour{0xD6D1C4};
    const Colour side = alien ? lit(alienMetal, 0.62F) : lit({0x968F82}, CellRandom(cell).between(0.96F, 1.04F));
    constexpr float gap = (1 - wallThicknessM) / 2;
    const Rect post = squareOf(cell).inset(gap);
    const float west = joins(-1, 0) ? gap : 0;
    const Rect beam{post.x - west, post.y, post.w + west + (joins(1, 0) ? gap : 0), post.h};
    if (joins(0, -1)) {
        brush.block({post.x, post.y - gap, post.w, gap}, wallHeightM, top, side);
    }
    brush.block(beam, wallHeightM, top, side);
    if (alien) {
        brush.stroke({beam.x, beam.bottom(), 0.9F}, {beam.right(), beam.bottom(), 0.9F}, 0.07F, alienGlow.faded(0.7F));
    }
    if (joins(0, 1)) {
        brush.block({post.x, post.bottom(), post.w, gap}, wallHeightM, top, side);
    }
}

void paintSandbags(Brush& brush, const Field& field, Cell cell) {
    // The bags lie along the line of the neighbouring ones. Summing doubled angles makes opposite sides agree.
    Point doubled;
    forCellsIn(squareOf(cell).inset(-1.5F, -1.5F), [&](Cell other) {
        if (const Point way = pointOf(centreOf(other) - centreOf(cell)); field[other].feature == Feature::Barricade) {
            doubled = doubled + Point{way.x * way.x - way.y * way.y, 2 * way.x * way.y};
        }
    });
    const Point3 along = radial(std::atan2(doubled.y, doubled.x) / 2, 1);
    const ModelTransform frame{pointOf(centreOf(cell)), {along.x, along.y}};
    CellRandom random(cell);
    for (const Point3 bag : {Point3{-0.3F, -0.2F, 0.2F}, Point3{0.3F, -0.2F, 0.2F}, Point3{-0.3F, 0.2F, 0.2F},
                             Point3{0.3F, 0.2F, 0.2F}, Point3{-0.25F, 0, 0.7F}, Point3{0.3F, 0, 0.7F}}) {
        brush.limb(frame(bag - Point3{0.12F}), frame(bag + Point3{0.12F}), 0.22F,
                   lit({0xB8A47A}, random.between(0.8F, 0.92F) + 0.25F * bag.z));
    }
}

void paintConsole(Brush& brush, Cell cell) {
    brush.limb(point3Of(cell, 0.1F), point3Of(cell, 0.7F), 0.44F, alienMetal);
    brush.haze(point3Of(cell, 0.8F), 0.9F, alienGlow.faded(0.35F));
    brush.ball(point3Of(cell, 0.85F), 0.2F, alienGlow);
}

} // namespace lw::ui::battlefield
