#include "ui/battlefield/terrain/furniture.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"

#include <array>

namespace lw::ui::battlefield {
namespace {

using rules::Furnishing;

Colour paintworkOf(Cell cell) {
    constexpr std::array<Colour, 3> paints{{{0xB48C54}, {0x6F8058}, {0x6484A0}}};
    return paints[scramble(cell.x, cell.y) % paints.size()];
}

void paintCrate(Brush& brush, Cell cell) {
    constexpr float height = 0.85F;
    const Colour colour = paintworkOf(cell);
    const Rect box = squareOf(cell).inset(0.06F, 0.1F);
    brush.block(box, height, lit(colour, 0.8F), lit(colour, 0.58F));
    const Rect lid = box.inset(0.1F);
    brush.patch(lid, lit(colour, 1.1F), height);
    brush.stroke({lid.x, lid.y, height}, {lid.right(), lid.bottom(), height}, 0.1F, lit(colour, 0.8F));
}

void paintBunk(Brush& brush, Cell cell) {
    constexpr float height = 0.55F;
    Rect bed = squareOf(cell).inset(-0.3F, 0.08F);
    brush.block(bed, height, {0xDCDEE0}, {0x50565C});
    brush.patch(bed.takeRight(1.1F), paintworkOf(cell), height);
    brush.patch(bed.inset(0.09F, 0.15F), {0xFFFFFF}, height);
}

void paintTerminal(Brush& brush, Cell cell) {
    Rect context = squareOf(cell).inset(-0.15F, 0.12F);
    brush.block(context, 0.7F, {0xB8BEC4}, {0x5C646C});
    const Rect back = context.takeTop(0.1F).inset(0.2F, 0);
    brush.patch({back.x, back.y - 0.3F, back.w, 0.5F}, {0x1C242C}, 0.7F);
    brush.patch({back.x + 0.07F, back.y - 0.23F, back.w - 0.14F, 0.36F}, {0x6CD8F4}, 0.7F);
    brush.patch(context.inset(0.35F, 0.22F), {0x444C54}, 0.65F);
}

void paintDrum(Brush& brush, Cell cell) {
    const Colour colour = paintworkOf(cell).mixed({0xC4502C}, 0.5F);
    brush.limb(point3Of(cell), point3Of(cell, 0.9F), 0.42F, lit(colour, 0.8F));
    brush.disc(point3Of(cell, 0.9F), 0.4F, lit(colour, 1.15F));
    brush.ring(point3Of(cell, 0.9F), 0.31F, 0.06F, lit(colour, 0.75F));
}

} // namespace

void paintFurniture(Brush& brush, const Field& field, Cell cell) {
    const std::uint8_t room = field[cell].room;
    switch (room == 0 || CellRandom(cell, 5).chance(0.2F) ? Furnishing::Crates : field.rooms[room - 1U].furnishing) {
    case Furnishing::Crates: paintCrate(brush, cell); break;
    case Furnishing::Bunks: paintBunk(brush, cell); break;
    case Furnishing::Terminals: paintTerminal(brush, cell); break;
    case Furnishing::Drums: paintDrum(brush, cell); break;
    }
}

void paintRoomMarkings(Brush& brush, const battle::Room& room) {
    constexpr int stripes = 20;
    if (room.furnishing != Furnishing::Drums) {
        return;
    }
    const Point3 centre = point3Of(room.centre);
    brush.disc(centre, 4.3F, {0x30343A, 0.6F});
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const float bearing = fullTurn * static_cast<float>(stripe) / stripes;
        brush.face({centre + radial(bearing, 3.7F), centre + radial(bearing + 0.15F, 3.7F),
                    centre + radial(bearing + 0.27F, 4.3F), centre + radial(bearing + 0.12F, 4.3F)},
                   {0xE0B840});
    }
}

} // namespace lw::ui::battlefield
