#include "battle/field/paths.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <tuple>

namespace lw::battle {
namespace {

using rules::Care;

// Costs are tenths of a metre.
constexpr std::uint32_t straightCost = 10;
constexpr std::uint32_t diagonalCost = 14;
constexpr std::uint32_t fireCost = 200;
constexpr std::uint32_t vehicleCost = 200;
constexpr std::uint32_t shunnedRoomCost = 150;
constexpr std::uint32_t dropCost = 60;
constexpr double climbCostPerSecond = 25;
/// What the search expects of each flight, with the walk to it. Too little, and it floods the level that it is on.
constexpr std::uint32_t flightEstimate = 80;
/// More than any field has cells.
constexpr std::uint64_t indexLimit = 1U << 18U;
constexpr PerEnum<Care, std::uint32_t> exposureCost{{0, 10, 30}};
constexpr std::uint32_t earshotCost = 60;
constexpr double earshotM = 16;

/// Overestimating what is left, in percent, gives up the very best path for a far smaller search.
constexpr PerEnum<Care, std::uint32_t> overestimatePercent{{120, 160, 170}};

constexpr std::size_t mostThreats = 3;
constexpr PerEnum<Care, std::size_t> threatsHeeded{{0, 2, mostThreats}};
constexpr std::size_t mostViewsheds = 32;
constexpr std::size_t cellsToBegin = 10;
/// The work charged for each threat, even if its viewshed is cached: the cache is not saved, so it must not matter.
constexpr std::size_t cellsInAViewshed = 300;

std::uint32_t leastCost(Cell from, Cell to) {
    const auto across = static_cast<std::uint32_t>(std::abs(to.x - from.x));
    const auto down = static_cast<std::uint32_t>(std::abs(to.y - from.y));
    return straightCost * std::max(across, down) + (diagonalCost - straightCost) * std::min(across, down) +
           flightEstimate * static_cast<std::uint32_t>(std::abs(to.level - from.level));
}

} // namespace

struct Pathfinder::Request {
    Cell to;
    Care care = Care::Direct;
    std::span<const Spot> threats;
    std::span<const RoomNumber> shunned;
    std::span<const VehicleFootprint> vehicles;
    std::array<const CellSet*, mostThreats> overlooked{}; ///< By each of the threats.

    std::uint32_t risk(const Field& field, Cell cell) const {
        std::uint32_t cost = field[cell].fire > 0 ? fireCost : 0;
        const auto holdsCell = [cell](const CellSet* seen) { return seen->has(cell); };
        if (std::ranges::any_of(std::span(overlooked).first(threats.size()), holdsCell) &&
            field.traitsOf(field[cell].feature).foliageM == 0) {
            cost += exposureCost[care];
        }
        if (care == Care::Unseen &&
            std::ranges::any_of(threats, [&](Spot threat) { return within(threat, centreOf(cell), earshotM); })) {
            cost += earshotCost;
        }
        for (const VehicleFootprint& vehicle : vehicles) {
            cost += cell.level == 0 && vehicle.holds(centreOf(cell), 0.3) ? vehicleCost : 0;
        }
        return cost;
    }
};

std::optional<Path> Pathfinder::find(const Field& field, Cell from, Cell to, Care care, std::span<const Spot> threats,
                                     std::span<const RoomNumber> shunned, std::span<const VehicleFootprint> vehicles) {
    if (!field.walkable(to)) {
        return std::nullopt;
    }
    field.noteSearched(cellsToBegin);
    Request request{.to = to, .care = care, .shunned = shunned, .vehicles = vehicles};
    if (care != Care::Direct) {
        request.threats = threats.first(std::min(threats.size(), threatsHeeded[care]));
        forgetStaleViewsheds(field);
        for (std::size_t i = 0; i < request.threats.size(); ++i) {
            request.overlooked.at(i) = &seenFrom(field, cellAt(request.threats[i]));
            field.noteSearched(cellsInAViewshed);
        }
    }

    nodes_.resize(field.cellCount());
    nodes_[field.indexOf(from)] = {.search = ++search_, .walkable = field.walkable(from)};
    open_.assign(1, field.indexOf(from));
    while (!open_.empty()) {
        std::ranges::pop_heap(open_, std::greater{});
        const std::size_t index = open_.back() % indexLimit;
        open_.pop_back();
        if (index == field.indexOf(to)) {
            return walkBack(field, from, to);
        }
        if (!nodes_[index].closed) {
            nodes_[index].closed = true;
            field.noteSearched(1);
            expand(field, field.cellOf(index), request);
        }
    }
    return std::nullopt;
}

/// Each cell is judged once in a search, however many neighbours offer it.
inline Pathfinder::SearchNode& Pathfinder::nodeAt(const Field& field, Cell cell, const Request& request) {
    SearchNode& node = nodes_[field.indexOf(cell)];
    if (node.search != search_) {
        node = {.search = search_, .cost = std::numeric_limits<std::uint32_t>::max(), .walkable = field.walkable(cell)};
        node.risk = node.walkable ? static_cast<std::uint16_t>(request.risk(field, cell)) : 0;
    }
    return node;
}

void Pathfinder::expand(const Field& field, Cell cell, const Request& request) {
    const std::uint32_t costHere = nodes_[field.indexOf(cell)].cost;
    std::array<bool, 4> sideOpen{};
    for (std::size_t way = 0; way < neighbours.size(); ++way) {
        const Cell next = cell + neighbours[way];
        const bool straight = way < sideOpen.size();
        if ((!straight && !(sideOpen[way % 4] && sideOpen[(way + 1) % 4])) || !field.contains(next)) {
            continue;
        }
        const SearchNode& node = nodeAt(field, next, request);
        if (straight) {
            sideOpen[way] = node.walkable;
        }
        const std::uint32_t stepCost = straight ? straightCost : diagonalCost;
        if (node.walkable && !node.closed && costHere + stepCost + node.risk < node.cost) {
            offer(field, cell, next, stepCost, request);
        }
    }
    if (cell.level > 0 || field.hasStairs(cell)) {
        changeLevel(field, cell, request);
    }
}

void Pathfinder::changeLevel(const Field& field, Cell cell, const Request& request) {
    for (const Cell next : {cell + oneLevel, cell - oneLevel}) {
        if (field.canStep(cell, next)) {
            const double climbS = field.traitsAt(next.level > cell.level ? cell : next).climbS;
            offer(field, cell, next, static_cast<std::uint32_t>(climbS * climbCostPerSecond), request);
        }
    }
    for (const Cell step : std::span(neighbours).first(4)) {
        if (const Cell edge = cell + step;
            field.contains(edge) && !field.hasFloor(edge) && field.canStep(cell, edge - oneLevel)) {
            offer(field, cell, edge - oneLevel, dropCost, request);
        }
    }
}

void Pathfinder::offer(const Field& field, Cell from, Cell next, std::uint32_t stepCost, const Request& request) {
    SearchNode& node = nodeAt(field, next, request);
    if (node.closed) {
        return;
    }
    if (const RoomNumber room = field[next].room;
        room != field[from].room && std::ranges::find(request.shunned, room) != request.shunned.end()) {
        stepCost += shunnedRoomCost;
    }
    const std::uint32_t cost = nodes_[field.indexOf(from)].cost + stepCost + node.risk;
    if (cost < node.cost) {
        node.cost = cost;
        node.cameFrom = static_cast<std::uint32_t>(field.indexOf(from));
        // The cell is part of the key, so no two are equal and every library's heap gives the same order.
        const std::uint64_t estimate = cost + leastCost(next, request.to) * overestimatePercent[request.care] / 100;
        open_.push_back(estimate * indexLimit + field.indexOf(next));
        std::ranges::push_heap(open_, std::greater{});
    }
}

Path Pathfinder::walkBack(const Field& field, Cell from, Cell to) const {
    Path path;
    for (Cell cell = to; cell != from; cell = field.cellOf(nodes_[field.indexOf(cell)].cameFrom)) {
        path.push_back(cell);
    }
    return path;
}

void Pathfinder::forgetStaleViewsheds(const Field& field) {
    if (viewshedsRevision_ != field.revision() || viewsheds_.size() >= mostViewsheds) {
        viewsheds_.clear();
        viewshedsRevision_ = field.revision();
    }
}

const CellSet& Pathfinder::seenFrom(const Field& field, Cell cell) {
    const auto known = std::ranges::find(viewsheds_, cell, &CachedViewshed::from);
    if (known != viewsheds_.end()) {
        return known->seen;
    }
    viewsheds_.push_back(
        {cell, roughViewshed(field, centreOf(cell), daySightM * std::min(field.sky.sight, field.night ? 0.6 : 1))});
    return viewsheds_.back().seen;
}

void sortNearestFirst(std::vector<Spot>& threats, Spot here) {
    std::ranges::sort(
        threats, {}, [&](Spot threat) { return std::tuple(distance(threat, here), threat.x, threat.y, threat.level); });
}

} // namespace lw::battle
