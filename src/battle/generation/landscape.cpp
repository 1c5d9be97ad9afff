#include "battle/generation/landscape.hpp"

#include "battle/generation/noise.hpp"

namespace lw::battle {
namespace {

/// Leaves room for a furrow.
constexpr double lowestLandM = 1;

/// The level below which `share` of the land lies, judged from a sample.
double shoreOf(std::span<const double> levels, double share) {
    constexpr std::size_t stride = 7;
    std::vector<double> sample;
    for (std::size_t i = 0; i < levels.size(); i += stride) {
        sample.push_back(levels[i]);
    }
    const auto shore = sample.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(sample.size() - 1));
    std::ranges::nth_element(sample, shore);
    return share > 0 ? *shore : 0;
}

void shapeGround(Field& field, const rules::TerrainRule& terrain, Random& random) {
    const Noise hills(field.side(), 32, random);
    const Noise bumps(field.side(), 11, random);
    const Noise patches(field.side(), 9, random);
    std::vector<double> levels;
    levels.reserve(field.cellsOnALevel());
    forCellsOf(field, Plot::of(field), [&](Cell cell) { levels.push_back(0.85 * hills(cell) + 0.15 * bumps(cell)); });
    const double shore = shoreOf(levels, terrain.water);
    forCellsOf(field, Plot::of(field), [&](Cell cell) {
        const double level = levels[field.indexOf(cell)];
        Tile& tile = field.reshape(cell);
        tile.heightDm = static_cast<std::uint8_t>(10 * (lowestLandM + terrain.reliefM * std::max(level, shore)));
        tile.ground = patches.isHigh(cell) ? terrain.patches : terrain.ground;
        if (level < shore) {
            tile.ground = Ground::Water;
        }
    });
}

} // namespace

void growLandscape(Field& field, const rules::TerrainRule& terrain, Random& random) {
    shapeGround(field, terrain, random);
    for (const rules::TerrainRule::Scatter& scatter : terrain.scatter) {
        const Noise thickets(field.side(), 10, random);
        forCellsOf(field, Plot::of(field), [&](Cell cell) {
            if (thickets.picks(cell, scatter.share, scatter.clumped, random) && field[cell].ground != Ground::Water) {
                field.place(cell, scatter.feature);
            }
        });
    }
}

void clearFeature(Field& field, Cell cell) {
    if (field[cell].feature != Feature::None) {
        field.replaceFeature(cell, Feature::None);
    }
}

void clearToStandOn(Field& field, Cell cell) {
    clearFeature(field, cell);
    if (!field.types()[field[cell].ground].walkable) {
        field.reshape(cell).ground = Ground::Mud;
    }
}

void clearGround(Field& field, const Plot& plot) {
    constexpr int slopeM = 5;
    const int levelDm = field.at(field.clamped(plot.centre())).heightDm;
    forCellsOf(field, plot.grown(slopeM), [&](Cell cell) {
        if (field[cell].structure != 0) {
            return;
        }
        const int beyond =
            std::max({0, plot.first.x - cell.x, cell.x - plot.last.x, plot.first.y - cell.y, cell.y - plot.last.y});
        Tile& tile = field.reshape(cell);
        tile.heightDm = static_cast<std::uint8_t>(levelDm + (tile.heightDm - levelDm) * beyond / (slopeM + 1));
        if (beyond == 0) {
            clearToStandOn(field, cell);
        }
    });
}

} // namespace lw::battle
