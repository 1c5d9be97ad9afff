#include "battle/field/field.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr std::uint8_t smokeSeconds = 25;
constexpr std::uint8_t fireSeconds = 14;
constexpr double spreadChancePerSecond = 0.025;
constexpr std::size_t bytesPerTile = 6;

} // namespace

Spot Field::clamped(Spot point) {
    return {std::clamp(point.x, 0.5, fieldSide - 0.5), std::clamp(point.y, 0.5, fieldSide - 0.5)};
}

bool Field::canStep(Cell from, Cell to) const {
    return std::abs(to.x - from.x) <= 1 && std::abs(to.y - from.y) <= 1 && walkable(to) &&
           (from.x == to.x || from.y == to.y || (walkable({from.x, to.y}) && walkable({to.x, from.y})));
}

Tile& Field::reshape(Cell cell) {
    ++revision_;
    changed_.push_back(cell);
    return tiles_.at(indexOf(cell));
}

void Field::setSurface(Cell cell, Ground ground, Feature feature, std::uint8_t room) {
    ++revision_;
    Tile& tile = tiles_.at(indexOf(cell));
    tile.ground = ground;
    tile.feature = feature;
    tile.room = room;
}

void Field::blast(Spot centre, double radiusM, double damage, double fireChance, Random& random) {
    forCellsWithin(centre, radiusM, [&](Cell cell) {
        const double reach = 1 - distance(centre, centreOf(cell)) / radiusM;
        const FeatureTraits& traits = traitsOf((*this)[cell].feature);
        if (traits.burns && random.chance(fireChance)) {
            ignite(cell);
        } else if (damage * reach >= traits.strength) {
            reshape(cell).feature = traits.solidM > 0 ? Feature::Rubble : Feature::None;
        }
        if (reach > 0.6 && (*this)[cell].ground != Ground::Water && (*this)[cell].room == 0) {
            reshape(cell).ground = Ground::Scorched;
        }
    });
}

void Field::raiseSmoke(Spot centre, double radiusM) {
    forCellsWithin(centre, radiusM, [&](Cell cell) {
        const double thinning = 0.5 * distance(centre, centreOf(cell)) / radiusM;
        std::uint8_t& smoke = tiles_[indexOf(cell)].smoke;
        smoke = std::max(smoke, static_cast<std::uint8_t>(smokeSeconds * (1 - thinning)));
        changed_.push_back(cell);
    });
    mayHaveSmokeOrFire_ = true;
}

void Field::ignite(Cell cell) {
    if (contains(cell) && traitsOf((*this)[cell].feature).burns && (*this)[cell].fire == 0) {
        tiles_[indexOf(cell)].fire = fireSeconds;
        changed_.push_back(cell);
        mayHaveSmokeOrFire_ = true;
    }
}

void Field::updateSmokeAndFire(Random& random) {
    if (!mayHaveSmokeOrFire_) {
        return;
    }
    mayHaveSmokeOrFire_ = false;
    std::vector<Cell> burning;
    for (std::size_t i = 0; i < fieldCells; ++i) {
        Tile& tile = tiles_[i];
        if (tile.smoke > 0) {
            --tile.smoke;
            changed_.push_back(cellOf(i));
            mayHaveSmokeOrFire_ = true;
        }
        if (tile.fire > 0) {
            burning.push_back(cellOf(i));
        }
    }
    for (const Cell cell : burning) {
        mayHaveSmokeOrFire_ = true;
        for (const Cell step : neighbours) {
            if (random.chance(spreadChancePerSecond)) {
                ignite(cell + step);
            }
        }
        Tile& tile = tiles_[indexOf(cell)];
        tile.smoke = std::max<std::uint8_t>(tile.smoke, 4);
        changed_.push_back(cell);
        if (--tile.fire == 0) {
            reshape(cell).feature = Feature::None;
            tile.ground = tile.room == 0 ? Ground::Scorched : tile.ground;
        }
    }
}

Field::Legend Field::presentLegend() {
    constexpr auto grounds = allOf<Ground>();
    constexpr auto features = allOf<Feature>();
    return {{grounds.begin(), grounds.end()}, {features.begin(), features.end()}};
}

std::string Field::pack() const {
    std::string packed;
    packed.reserve(fieldCells * bytesPerTile * 2);
    for (const Tile& tile : tiles_) {
        for (const std::uint8_t byte : {static_cast<std::uint8_t>(tile.ground), static_cast<std::uint8_t>(tile.feature),
                                        tile.heightDm, tile.room, tile.smoke, tile.fire}) {
            packed += static_cast<char>('a' + byte / 16);
            packed += static_cast<char>('a' + byte % 16);
        }
    }
    return packed;
}

void Field::unpack(const std::string& packed, const Legend& legend) {
    checkLoaded(packed.size() == fieldCells * bytesPerTile * 2 &&
                    std::ranges::all_of(packed, [](char digit) { return digit >= 'a' && digit <= 'p'; }),
                "the battlefield is damaged");
    auto digit = packed.begin();
    const auto next = [&digit] {
        const int high = *digit++ - 'a';
        return static_cast<std::uint8_t>(high * 16 + *digit++ - 'a');
    };
    for (Tile& tile : tiles_) {
        const std::uint8_t ground = next();
        const std::uint8_t feature = next();
        checkLoaded(ground < legend.grounds.size() && feature < legend.features.size(),
                    "the battlefield has unknown terrain");
        tile = {legend.grounds[ground], legend.features[feature], next(), next(), next(), next()};
        checkLoaded(tile.room <= rooms.size(), "the battlefield has an unknown room");
    }
    mayHaveSmokeOrFire_ = true;
}

} // namespace lw::battle
