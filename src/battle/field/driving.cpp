#include "battle/field/driving.hpp"

#include <algorithm>
#include <queue>

namespace lw::battle {
namespace {

// Costs are tenths of a metre.
constexpr int offRoadCost = 7;
constexpr int crushingCost = 25;
constexpr int otherVehicleCost = 300;
/// A search for somewhere that cannot be reached stops here.
constexpr std::size_t mostCellsDriven = 5000;

bool givesWay(const Field& field, Cell cell, const rules::VehicleRule& vehicle) {
    if (!field.contains(cell)) {
        return false;
    }
    const Tile& tile = field[cell];
    const FeatureTraits& traits = field.traitsAt(cell);
    return tile.room == 0 && field.types()[tile.ground].walkable && traits.kind == FeatureKind::Thing &&
           (traits.walkable || (traits.strength <= vehicle.crushes && traits.blastM == 0));
}

int costOfDriving(const Field& field, Cell cell, const rules::VehicleRule& vehicle,
                  std::span<const VehicleFootprint> others) {
    const bool inTheWay = std::ranges::any_of(
        others, [&](const VehicleFootprint& other) { return other.holds(centreOf(cell), vehicle.widthM / 2 + 0.3); });
    const bool crushes =
        std::ranges::any_of(neighbours, [&](Cell step) { return !field.traitsAt(cell + step).walkable; });
    return (field[cell].ground == Ground::Road ? 0 : offRoadCost) + (crushes ? crushingCost : 0) +
           (inTheWay ? otherVehicleCost : 0);
}

Path flightFrom(Cell from, Cell to) {
    Path path;
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    for (int step = steps; step > 0; --step) {
        path.push_back({from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps});
    }
    return path;
}

} // namespace

bool isDrivable(const Field& field, Cell cell, const rules::VehicleRule& vehicle) {
    if (vehicle.flies()) {
        return field.contains(cell);
    }
    return givesWay(field, cell, vehicle) &&
           std::ranges::all_of(neighbours, [&](Cell step) { return givesWay(field, cell + step, vehicle); });
}

Path findDrive(const Field& field, Cell from, Cell to, const rules::VehicleRule& vehicle,
               std::span<const VehicleFootprint> others) {
    from.level = to.level = 0;
    if (vehicle.flies()) {
        return flightFrom(from, to);
    }
    struct Visit {
        int cost = -1;
        std::uint32_t cameFrom = 0;
        bool closed = false;
    };
    std::vector<Visit> visits(field.cellsOnALevel());
    const auto left = [&](Cell cell) { return static_cast<int>(10 * distance(centreOf(cell), centreOf(to))); };
    using Entry = std::pair<int, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    visits[field.indexOf(from)].cost = 0;
    open.emplace(0, field.indexOf(from));
    Cell nearest = from;
    std::size_t searched = 0;
    while (!open.empty() && nearest != to && searched < mostCellsDriven) {
        const std::size_t index = open.top().second;
        open.pop();
        if (std::exchange(visits[index].closed, true)) {
            continue;
        }
        ++searched;
        const Cell cell = field.cellOf(index);
        nearest = left(cell) < left(nearest) ? cell : nearest;
        for (const Cell step : neighbours) {
            const Cell next = cell + step;
            if (!field.contains(next) || visits[field.indexOf(next)].closed || !isDrivable(field, next, vehicle)) {
                continue;
            }
            const int cost = visits[index].cost + (step.x != 0 && step.y != 0 ? 14 : 10) +
                             costOfDriving(field, next, vehicle, others);
            if (Visit& visit = visits[field.indexOf(next)]; visit.cost < 0 || cost < visit.cost) {
                visit = {cost, static_cast<std::uint32_t>(index)};
                open.emplace(cost + left(next) * 3 / 2, field.indexOf(next));
            }
        }
    }
    field.noteSearched(searched);
    Path path;
    for (Cell cell = nearest; cell != from; cell = field.cellOf(visits[field.indexOf(cell)].cameFrom)) {
        path.push_back(cell);
    }
    return path;
}

Spot parkingNear(const Field& field, Spot spot, const rules::VehicleRule& vehicle,
                 std::span<const VehicleFootprint> others) {
    constexpr double searchM = 20;
    std::optional<Spot> best;
    forCellsWithin(field, onLevel(spot, 0), searchM, [&](Cell cell) {
        const Spot at = centreOf(cell);
        const auto crowds = [&](const VehicleFootprint& other) { return other.holds(at, vehicle.lengthM / 2 + 0.5); };
        if ((!best || distance(at, spot) < distance(*best, spot)) && field.walkable(cell) &&
            isDrivable(field, cell, vehicle) && std::ranges::none_of(others, crowds)) {
            best = at;
        }
    });
    return best.value_or(centreOf(cellAt(field.clamped(onLevel(spot, 0)))));
}

} // namespace lw::battle
