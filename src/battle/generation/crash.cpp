#include "battle/generation/crash.hpp"

#include "battle/generation/landscape.hpp"
#include "battle/generation/noise.hpp"
#include "battle/generation/structures.hpp"

namespace lw::battle {
namespace {

constexpr double furrowDepthM = 0.7;
constexpr double bankHeightM = 0.4;

/// As a share of the furrow's half-width.
constexpr double bankWidth = 0.3;

/// How far a point is from the middle of the furrow or the crater: 1 at their edge.
double outwardsFrom(const Crash& crash, Vec2 point) {
    const Vec2 offset = point - crash.hull.centre();
    const double along = std::clamp(dot(offset, crash.trail), 0.0, crash.furrowM());
    const double halfWidthM = 1.2 + crash.radiusM() * 0.55 * (1 - along / crash.furrowM());
    return std::min(distance(offset, crash.trail * along) / halfWidthM, distance(offset, {}) / (crash.radiusM() + 2));
}

void raiseLand(Tile& tile, double metres) {
    tile.heightDm = static_cast<std::uint8_t>(std::clamp(tile.heightDm + 10 * metres, 0.0, 255.0));
}

Feature wreckageOf(const Field& field) {
    const Ref<rules::FeatureRule> rule = field.types().features.find("wreckage");
    return rule && rule->traits.width * rule->traits.length == 1 ? rule->number : Feature::Rubble;
}

void gouge(Field& field, Cell cell, double outwards, Feature wreckage, Random& random) {
    const bool built = field[cell].structure != 0;
    raze(field, cell);
    Tile& tile = field.reshape(cell);
    if (tile.ground == Ground::Water) {
        return;
    }
    tile.ground = outwards < 0.75 ? Ground::Scorched : Ground::Dirt;
    raiseLand(tile, -furrowDepthM * std::max(0.0, 1 - outwards * outwards));
    if (random.chance(built ? 0.4 : 0.04)) {
        tile.feature = Feature::Rubble;
    } else if (random.chance(0.025)) {
        field.place(cell, wreckage);
    }
}

void bankUp(Field& field, Cell cell, Random& random) {
    Tile& tile = field.reshape(cell);
    tile.sooty = true;
    if (tile.structure == 0 && tile.ground != Ground::Water) {
        raiseLand(tile, bankHeightM);
        tile.ground = random.chance(0.6) ? Ground::Dirt : tile.ground;
    }
}

/// The first wall of the hull that is met on the way in to its middle.
std::optional<Spot> rimOf(const Field& field, const Crash& crash, Vec2 outwards) {
    for (int halves = static_cast<int>(3 * crash.radiusM()); halves > 0; --halves) {
        const Cell cell = cellAt(crash.hull.centre() + outwards * (halves * 0.5));
        if (crash.hull.holds(cell) && field.traitsAt(cell).dividesRooms()) {
            return centreOf(cell);
        }
    }
    return std::nullopt;
}

void hole(Field& field, const Crash& crash, Spot rim) {
    forCellsWithin(field, rim, 1.9, [&](Cell cell) {
        if (!crash.hull.holds(cell)) {
            return;
        }
        if (field.traitsAt(cell).dividesRooms()) {
            field.replaceFeature(cell, Feature::Rubble);
        }
        field.reshape(cell).sooty = true;
        if (const Cell above = cell + oneLevel; field[above].feature == Feature::None && !field.walkable(above)) {
            field.reshape(above) = {.ground = Ground::Air};
        }
    });
    field.raiseSmoke(rim, 2.5);
}

} // namespace

void plough(Field& field, const Crash& crash, Random& random) {
    const Noise roughness(field.side(), 3, random);
    const Feature wreckage = wreckageOf(field);
    const Spot middle = crash.hull.centre();
    const Plot reach = Plot::between(cellAt(middle), cellAt(middle + crash.trail * crash.furrowM()))
                           .grown(static_cast<int>(2 * crash.radiusM()));
    std::vector<std::uint8_t> struck;
    forCellsOf(field, reach, [&](Cell cell) {
        const double outwards = outwardsFrom(crash, centreOf(cell)) + 0.3 * (roughness(cell) - 0.5);
        const std::uint8_t structure = field[cell].structure;
        if (outwards < 1 || (crash.hull.grown(1).holds(cell) && (structure != 0 || field.hasFloor(cell + oneLevel)))) {
            struck.push_back(structure);
            gouge(field, cell, outwards, wreckage, random);
        } else if (outwards < 1 + bankWidth && !crash.hull.grown(2).holds(cell)) {
            bankUp(field, cell, random);
        }
    });
    for (std::size_t i = 0; i < field.landmarks.size(); ++i) {
        if (std::ranges::find(struck, i + 1) != struck.end()) {
            dropFloatingFloors(field, plotOf(field.landmarks[i]).grown(1));
        }
    }
}

void wreck(Field& field, const Crash& crash, Random& random) {
    for (int holes = static_cast<int>(1 + crash.damage * 3); holes > 0; --holes) {
        if (const auto rim = rimOf(field, crash, turned(crash.trail, random.between(0, 360)))) {
            hole(field, crash, *rim);
        }
    }
    dropFloatingFloors(field, crash.hull);
    forCellsWithin(field, crash.hull.centre(), crash.furrowM(), [&](Cell cell) {
        const bool near = !crash.hull.holds(cell) && outwardsFrom(crash, centreOf(cell)) < 1.7;
        // A tank that went up by itself would fight the battle before the squad came.
        if (near && field.traitsAt(cell).blastM == 0 && random.chance(0.12 * crash.damage)) {
            field.ignite(cell);
        }
    });
}

} // namespace lw::battle
