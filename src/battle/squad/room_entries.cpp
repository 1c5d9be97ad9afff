#include "battle/squad/room_entries.hpp"

#include "battle/field/queries.hpp"
#include "battle/field/walks.hpp"

#include <algorithm>
#include <ranges>

namespace lw::battle {
namespace {

constexpr double stackReachM = 6;
// Scores are in metres: how far it is worth walking to avoid the thing.
constexpr double inDoorLineCost = 8;
constexpr double atWindowCost = 3;
constexpr double offWallCostPerM = 1.5;

/// A second entry is at least this far from the first, or it would be under the same fire.
constexpr double entriesApartM = 4;
/// From within 25 degrees of its line, one can shoot through a doorway.
constexpr double inLineCosine = 0.9;
constexpr double standOffM = 1.5;

constexpr double cornerAsideM = 6;
constexpr double cornerDeeperM = 3;
constexpr double cornerReachM = 8;
constexpr double cornersApartM = 1.3;
constexpr std::size_t cellsForEach = 5;
constexpr int grenadeDepthCells = 4;

/// The cell in front of an entry.
Cell frontOf(const Field& field, const RoomEntry& entry) {
    const Cell front = entry.threshold + (entry.threshold - entry.inside);
    return !entry.isByStairs() && field.walkable(front) ? front : entry.threshold;
}

Walks walksOutside(const Field& field, const RoomSearch& search, const RoomEntry& entry, double metres) {
    return {field, centreOf(frontOf(field, entry)), metres, [&](Cell cell) {
                return cell.level == entry.threshold.level && cell != entry.threshold &&
                       !search.isUnchecked(field[cell].room);
            }};
}

double stackCost(const Field& field, const RoomEntry& entry, const Walks::Reached& reached) {
    if (entry.isByStairs()) {
        return reached.metres;
    }
    const Vec2 inwards = direction(centreOf(entry.threshold), centreOf(entry.inside));
    const Vec2 offset = centreOf(reached.cell) - centreOf(entry.threshold);
    const Cell facing = reached.cell + (entry.inside - entry.threshold);
    const bool atWindow = field.contains(facing) && field.traitsAt(facing).kind == FeatureKind::Window;
    return reached.metres + offWallCostPerM * std::abs(dot(inwards, offset)) + (atWindow ? atWindowCost : 0) +
           (std::abs(cross(inwards, offset)) < 0.5 ? inDoorLineCost : 0);
}

bool canBeBlown(const SquadControl& control, Cell cell) {
    // Upstairs, the charge would take the floor with it.
    const FeatureTraits& traits = control.field.traitsAt(cell);
    return cell.level == 0 && (traits.kind == FeatureKind::Wall || traits.kind == FeatureKind::Window) &&
           traits.strength <= control.doctrine.charge->damage;
}

} // namespace

std::optional<RoomApproach> approachTo(const SquadControl& control, Spot from, const UncheckedRoom& room) {
    const Field& field = control.field;
    const std::vector<Cell> floor = floorOf(field, room.number, cellAt(room.spotToSee(field)));
    const std::optional<Path> way =
        floor.empty() ? std::nullopt : control.pathfinder.find(field, cellAt(from), floor.front());
    if (!way) {
        return std::nullopt;
    }
    Cell before = cellAt(from);
    if (control.board.search.isUnchecked(field[before].room)) {
        return RoomApproach{field[before].room, {before, before}};
    }
    for (const Cell cell : *way | std::views::reverse) {
        if (control.board.search.isUnchecked(field[cell].room)) {
            return RoomApproach{field[cell].room, {before, cell}};
        }
        before = cell;
    }
    return std::nullopt;
}

OtherEntries otherEntries(const SquadControl& control, RoomNumber room, const RoomEntry& first) {
    const Field& field = control.field;
    const Walks walks = walksOutside(control.field, control.board.search, first, control.doctrine.secondEntryM);
    OtherEntries found;
    for (const Walks::Reached& reached : walks.reached()) {
        for (const Cell way : std::span(neighbours).first(4)) {
            RoomEntry entry{reached.cell + way, reached.cell + way + way};
            if (!field.walkable(entry.inside) || field[entry.inside].room != room ||
                within(centreOf(entry.threshold), centreOf(first.threshold), entriesApartM - 0.5) ||
                isPassage(field, reached.cell)) {
                continue;
            }
            if (field.walkable(entry.threshold) && field[entry.threshold].room != room) {
                found.door = entry;
                return found;
            }
            entry.throughWall = true;
            if (!found.wall && canBeBlown(control, entry.threshold)) {
                found.wall = entry;
            }
        }
    }
    return found;
}

bool isCovered(const SquadControl& control, const UncheckedRoom& room, const RoomEntry& entry) {
    const Spot door = centreOf(entry.threshold);
    const Spot inside = centreOf(entry.inside);
    return room.enemy && !room.enemy->fadedBy(control.now) &&
           dot(direction(door, inside), direction(door, room.enemy->position)) > inLineCosine &&
           lineOfFire(control.field, room.enemy->position, inside);
}

std::vector<Spot> stackPosts(const SquadControl& control, const RoomEntry& entry, std::size_t count) {
    return stackPosts(control.field, control.board.search, entry, count,
                      entry.throughWall ? control.doctrine.charge->blastM + standOffM : 0);
}

std::vector<Spot> stackPosts(const Field& field, const RoomSearch& search, const RoomEntry& entry, std::size_t count,
                             double clearM) {
    const Walks walks = walksOutside(field, search, entry, stackReachM + static_cast<double>(count) / 2);
    std::vector<std::pair<double, std::size_t>> costs;
    for (const Walks::Reached& reached : walks.reached()) {
        if (!isPassage(field, reached.cell) && field[reached.cell].fire == 0 &&
            !within(centreOf(reached.cell), centreOf(entry.threshold), clearM)) {
            costs.emplace_back(stackCost(field, entry, reached), field.indexOf(reached.cell));
        }
    }
    std::ranges::sort(costs);
    std::vector<Spot> posts;
    posts.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        posts.push_back(centreOf(costs.empty() ? frontOf(field, entry)
                                               : field.cellOf(costs[std::min(i, costs.size() - 1)].second)));
    }
    return posts;
}

std::vector<Spot> cornerPosts(const Field& field, RoomNumber room, const RoomEntry& entry, std::size_t most,
                              std::vector<Spot> taken) {
    const Spot inside = centreOf(entry.inside);
    const bool headOn = !within(centreOf(entry.threshold), inside, 0.5);
    const Vec2 inwards =
        headOn ? direction(centreOf(entry.threshold), inside) : direction(inside, roomNumbered(field, room).centre);
    std::vector<Cell> floor = floorOf(field, room, entry.inside);
    const std::size_t space = std::max<std::size_t>(2, floor.size() / cellsForEach);
    std::vector<Spot> posts;
    while (posts.size() < most && taken.size() < space) {
        std::erase_if(floor, [&](Cell cell) {
            return isPassage(field, cell) || field[cell].fire > 0 || !within(centreOf(cell), inside, cornerReachM) ||
                   std::ranges::any_of(taken, [&](Spot spot) { return within(spot, centreOf(cell), cornersApartM); });
        });
        if (floor.empty()) {
            break;
        }
        const std::size_t turn = taken.size();
        const std::size_t four = turn / 4;
        const double asideM = std::max(2.0, cornerAsideM - 2 * static_cast<double>(four)) * (turn % 2 == 0 ? 1 : -1);
        const Spot ideal = inside + rightOf(inwards) * asideM + inwards * (turn % 4 < 2 ? 0 : cornerDeeperM);
        posts.push_back(centreOf(std::ranges::min(floor, {}, [&](Cell cell) {
            return distance(centreOf(cell), ideal) + (cell == entry.inside ? inDoorLineCost : 0);
        })));
        taken.push_back(posts.back());
    }
    return posts;
}

Spot grenadeMark(const Field& field, const UncheckedRoom& room, const RoomEntry& entry) {
    const Spot inside = centreOf(entry.inside);
    if (room.enemy && field.at(room.enemy->position).room == room.number &&
        lineOfFire(field, inside, room.enemy->position)) {
        return room.enemy->position;
    }
    Cell mark = entry.inside;
    const Cell way = entry.inside - entry.threshold;
    for (int i = 1; i < grenadeDepthCells && field.contains(mark + way) && field[mark + way].room == room.number; ++i) {
        mark = mark + way;
    }
    return centreOf(mark);
}

} // namespace lw::battle
