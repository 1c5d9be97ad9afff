#include "ui/battlefield/sight_map.hpp"

#include "ui/battlefield/art/cell_box.hpp"

#include <bitset>
#include <utility>

namespace lw::ui::battlefield {
namespace {

constexpr std::uint8_t fullySeen = 255;

/// Nobody in the street sees on to a roof, but a town of dark roofs over bright streets would be hard to read.
constexpr std::uint8_t roofOfSeenStructure = 190;

/// A wall is as bright as the brightest ground beside it, since that is the side from which it is seen.
void brightenWalls(Mask& sight, const battle::Field& field, int level) {
    const Mask open = sight;
    CellBox{1, 1, field.side() - 1, field.side() - 1}.forEach(level, [&](Cell cell) {
        if (field[cell].feature != battle::Feature::None && field.traitsAt(cell).dividesRooms()) {
            const std::uint8_t* here = open.row(cell.y) + cell.x;
            sight.row(cell.y)[cell.x] = std::max({here[-1], here[0], here[1], here[-open.width()], here[open.width()]});
        }
    });
}

/// The rim stays as it is.
Mask softened(const Mask& sharp) {
    Mask soft = sharp;
    const int side = sharp.width();
    for (int y = 1; y + 1 < side; ++y) {
        const std::uint8_t* north = sharp.row(y - 1);
        const std::uint8_t* middle = sharp.row(y);
        const std::uint8_t* south = sharp.row(y + 1);
        std::uint8_t* row = soft.row(y);
        const auto column = [=](int x) { return north[x] + 2 * middle[x] + south[x]; };
        for (int x = 1; x + 1 < side; ++x) {
            row[x] = static_cast<std::uint8_t>((column(x - 1) + 2 * column(x) + column(x + 1)) / 16);
        }
    }
    return soft;
}

using Structures = std::bitset<battle::mostLandmarks + 1>;

/// Those with a cell on the ground that is in sight, or next to one that is.
Structures structuresIn(const battle::CellSet& seen, const battle::Field& field) {
    Structures structures;
    CellBox{1, 1, field.side() - 1, field.side() - 1}.forEach(0, [&](Cell cell) {
        if (const std::uint8_t structure = field[cell].structure; structure != 0 && !structures[structure]) {
            structures[structure] = std::ranges::any_of(std::span(battle::neighbours).first(4),
                                                        [&](Cell step) { return seen.has(cell + step); });
        }
    });
    return structures;
}

} // namespace

SightMap::Levels SightMap::look(const battle::BattleView& view) {
    const battle::Field& field = *view.field;
    const battle::CellSet seen = cellsInSight(view);
    const Structures seenStructures = structuresIn(seen, field);
    Levels levels;
    Mask sight(field.side(), field.side());
    for (int level = 0; level < battle::mostLevels; ++level) {
        CellBox::of(field).forEach(level, [&](Cell cell) {
            const battle::Tile& tile = field[cell];
            std::uint8_t& value = sight.row(cell.y)[cell.x];
            if (seen.has(cell)) {
                value = fullySeen;
            } else if (tile.ground != battle::Ground::Air) {
                value = level > 0 && tile.room == 0 && seenStructures[tile.structure] ? roofOfSeenStructure : 0;
            }
        });
        Mask walled = sight;
        brightenWalls(walled, field, level);
        levels[static_cast<std::size_t>(level)] = softened(walled);
    }
    return levels;
}

void SightMap::follow(const FieldScene& scene) {
    const Duration period = 2 * scene.speed * battle::tickLength;
    if (!lookedAt_ || scene.view.elapsed < *lookedAt_ || scene.view.elapsed - *lookedAt_ > 4 * period) {
        before_ = after_ = look(scene.view);
        lookedAt_ = scene.view.elapsed;
    } else if (scene.view.elapsed - *lookedAt_ >= period) {
        before_ = std::exchange(after_, look(scene.view));
        lookedAt_ = scene.view.elapsed;
    }
    weight_ = weightOf(scene.ageOf(*lookedAt_) / static_cast<float>(inSeconds(period)));
}

} // namespace lw::ui::battlefield
