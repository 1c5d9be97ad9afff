#include "battle/field/field.hpp"

#include <algorithm>
#include <utility>

namespace lw::battle {

Field::Field(const rules::TerrainTypes& types, int side)
    : types_(types), side_(std::clamp(side, smallestField, largestField)) {
    clearTiles();
}

void Field::clearTiles() {
    const auto onALevel = static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_);
    tiles_.assign(onALevel * mostLevels, {Ground::Air});
    std::fill_n(tiles_.begin(), onALevel, Tile{});
    smouldering_.clear();
    litFuel_.clear();
}

Spot Field::clamped(Spot spot) const {
    return {std::clamp(spot.x, 0.5, side_ - 0.5), std::clamp(spot.y, 0.5, side_ - 0.5),
            std::clamp(spot.level, 0, mostLevels - 1)};
}

Spot Field::settled(Spot spot) const {
    const Spot inside = clamped(spot);
    return onLevel(inside, floorUnder(cellAt(inside)).level);
}

bool Field::canStep(Cell from, Cell to) const {
    const Cell step = to - from;
    const int sideways = std::abs(step.x) + std::abs(step.y);
    if (std::abs(step.x) > 1 || std::abs(step.y) > 1 || std::abs(step.level) > 1 || !walkable(to)) {
        return false;
    }
    if (step.level == 0) {
        return sideways < 2 || (walkable({from.x, to.y, to.level}) && walkable({to.x, from.y, to.level}));
    }
    if (sideways == 0) {
        return hasStairs(step.level > 0 ? from : to);
    }
    const Cell overEdge = to + oneLevel;
    return step.level < 0 && sideways == 1 && !hasFloor(overEdge) && traitsAt(overEdge).walkable &&
           traitsAt(to).solidM == 0;
}

bool Field::isLampLit(Spot spot) const {
    constexpr double farthestLightM = 20;
    return std::ranges::any_of(lamps_, [&](Cell lamp) {
        return withinOnLevel(centreOf(lamp), spot, farthestLightM) && traitsAt(lamp).lightM > 0 &&
               within(centreOf(lamp), spot, traitsAt(lamp).lightM) && (*this)[lamp].room == at(spot).room;
    });
}

Tile& Field::reshape(Cell cell) {
    ++revision_;
    changed_.push_back(cell);
    return tiles_.at(indexOf(cell));
}

Cell Field::footprintOf(Feature feature, Facing facing) const {
    const FeatureTraits& traits = traitsOf(feature);
    return stepTowards(facing).x == 0 ? Cell{traits.width, traits.length} : Cell{traits.length, traits.width};
}

void Field::place(Cell corner, Feature feature, Facing facing) {
    const Cell size = footprintOf(feature, facing);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            Tile& tile = reshape(corner + Cell{x, y});
            tile.feature = feature;
            tile.facing = facing;
            tile.fromWest = static_cast<std::uint8_t>(x);
            tile.fromNorth = static_cast<std::uint8_t>(y);
        }
    }
    if (traitsOf(feature).lightM > 0) {
        lamps_.push_back(corner + Cell{size.x / 2, size.y / 2});
    }
}

void Field::replaceFeature(Cell cell, Feature feature) {
    const Tile was = (*this)[cell];
    const Cell corner = cell - Cell{was.fromWest, was.fromNorth};
    const Cell size = footprintOf(was.feature, was.facing);
    const bool sameSize = footprintOf(feature, was.facing) == size;
    const auto replace = [&](Cell each) {
        Tile& tile = reshape(each);
        tile.feature = feature;
        tile.fromWest = sameSize ? tile.fromWest : 0;
        tile.fromNorth = sameSize ? tile.fromNorth : 0;
    };
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            // A mod may have changed its size since the battle was saved.
            if (const Cell each = corner + Cell{x, y};
                each != cell && contains(each) && (*this)[each].feature == was.feature) {
                replace(each);
            }
        }
    }
    replace(cell);
}

void Field::setSurface(Cell cell, const Tile& like) {
    ++revision_;
    Tile& tile = tiles_.at(indexOf(cell));
    const Tile before = std::exchange(tile, like);
    copySmokeAndFire(cell, before);
}

} // namespace lw::battle
