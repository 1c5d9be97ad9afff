#include "battle/generation/landscape.hpp"

#include "battle/field/sight.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// Smooth values from 0 to 1, with features about `wavelength` cells across.
class Noise {
public:
    Noise(int wavelength, Random& random)
        : side_(static_cast<std::size_t>(usualField / wavelength) + 2), lattice_(side_ * side_) {
        std::ranges::generate(lattice_, [&] { return random.fraction(); });
        for (int along = 0; along < usualField; ++along) {
            const double t = static_cast<double>(along % wavelength) / wavelength;
            stops_.push_back({static_cast<std::size_t>(along / wavelength), t * t * (3 - 2 * t)});
        }
    }

    double operator()(Cell cell) const {
        const auto mixed = [](double from, double to, double t) { return from + (to - from) * t; };
        const Stop across = stops_[static_cast<std::size_t>(cell.x)];
        const Stop down = stops_[static_cast<std::size_t>(cell.y)];
        const std::size_t corner = down.line * side_ + across.line;
        return mixed(mixed(lattice_[corner], lattice_[corner + 1], across.eased),
                     mixed(lattice_[corner + side_], lattice_[corner + side_ + 1], across.eased), down.eased);
    }

private:
    /// Where a row or a column of cells lies between two lines of the lattice.
    struct Stop {
        std::size_t line = 0;
        double eased = 0;
    };

    std::size_t side_;
    std::vector<double> lattice_;
    std::vector<Stop> stops_;
};

void shapeGround(Field& field, const rules::TerrainRule& terrain, Random& random) {
    const Noise hills(32, random);
    const Noise bumps(11, random);
    const Noise patches(9, random);
    std::vector<double> levels(std::size_t{usualField * usualField});
    for (std::size_t i = 0; i < std::size_t{usualField * usualField}; ++i) {
        levels[i] = 0.85 * hills(field.cellOf(i)) + 0.15 * bumps(field.cellOf(i));
    }
    std::vector<double> sorted = levels;
    const auto shore =
        sorted.begin() + static_cast<std::ptrdiff_t>(terrain.water * (std::size_t{usualField * usualField} - 1));
    std::ranges::nth_element(sorted, shore);
    for (std::size_t i = 0; i < std::size_t{usualField * usualField}; ++i) {
        Tile& tile = field.reshape(field.cellOf(i));
        tile.heightDm = static_cast<std::uint8_t>(10 * terrain.reliefM * std::max(levels[i], *shore));
        tile.ground = patches(field.cellOf(i)) > 0.68 ? terrain.patches : terrain.ground;
        if (levels[i] < *shore) {
            tile.ground = Ground::Water;
        }
    }
}

void flood(const Field& field, Cell from, CellSet& reached) {
    std::vector<Cell> frontier{from};
    reached.add(from);
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Cell step : std::span(neighbours).first(4)) {
            if (const Cell next = cell + step; field.walkable(next) && !reached.has(next)) {
                reached.add(next);
                frontier.push_back(next);
            }
        }
    }
}

void makeWalkable(Field& field, Cell cell) {
    if (!field.walkable(cell)) {
        Tile& tile = field.reshape(cell);
        const bool built = tile.feature == Feature::Wall || tile.feature == Feature::Hull;
        tile.feature = built ? Feature::Door : Feature::None;
        tile.ground = tile.ground == Ground::Water ? Ground::Mud : tile.ground;
    }
}

void cutWay(Field& field, Cell from, Cell hub, CellSet& reached) {
    for (Cell cell = from; !reached.has(cell);) {
        makeWalkable(field, cell);
        if (std::abs(hub.x - cell.x) > std::abs(hub.y - cell.y)) {
            cell.x += hub.x > cell.x ? 1 : -1;
        } else {
            cell.y += hub.y > cell.y ? 1 : -1;
        }
    }
    flood(field, from, reached);
}

} // namespace

void growLandscape(Field& field, const rules::TerrainRule& terrain, Random& random) {
    shapeGround(field, terrain, random);
    for (const rules::TerrainRule::Scatter& scatter : terrain.scatter) {
        const Noise thickets(10, random);
        for (std::size_t i = 0; i < std::size_t{usualField * usualField}; ++i) {
            const Cell cell = field.cellOf(i);
            // About a fifth of the noise is above this level.
            const double thickness = thickets(cell) > 0.68 ? 5 : 0;
            if (field[cell].ground != Ground::Water &&
                random.chance(scatter.share * (1 - scatter.clumped + scatter.clumped * thickness))) {
                field.reshape(cell).feature = scatter.feature;
            }
        }
    }
}

void clearGround(Field& field, Spot centre, double radiusM) {
    constexpr double slopeM = 6;
    const double levelDm = field.at(centre).heightDm;
    forCellsWithin(field, centre, radiusM + slopeM, [&](Cell cell) {
        Tile& tile = field.reshape(cell);
        const double beyond = std::max(0.0, distance(centre, centreOf(cell)) - radiusM) / slopeM;
        if (tile.room != 0) {
            return;
        }
        tile.heightDm = static_cast<std::uint8_t>(levelDm + (tile.heightDm - levelDm) * beyond);
        if (beyond == 0) {
            tile.feature = Feature::None;
            tile.ground = tile.ground == Ground::Water ? Ground::Mud : tile.ground;
        }
    });
}

void connect(Field& field, Spot hub, std::span<const Spot> places) {
    CellSet reached;
    makeWalkable(field, cellAt(hub));
    flood(field, cellAt(hub), reached);
    for (const Spot place : places) {
        cutWay(field, cellAt(place), cellAt(hub), reached);
    }
    for (const Room& room : field.rooms) {
        cutWay(field, cellAt(room.centre), cellAt(hub), reached);
    }
    for (std::size_t i = 0; i < std::size_t{usualField * usualField}; ++i) {
        if (const Cell cell = field.cellOf(i); !reached.has(cell) && field.walkable(cell)) {
            field.reshape(cell).feature = field[cell].room == 0 ? Feature::Rock : Feature::Crate;
        }
    }
}

} // namespace lw::battle
