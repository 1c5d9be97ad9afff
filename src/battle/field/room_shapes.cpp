#include "battle/field/room_shapes.hpp"

#include <algorithm>
#include <span>

namespace lw::battle {
namespace {

constexpr int floorReach = 15;
constexpr std::size_t floorSpan = 2 * floorReach + 1;

} // namespace

bool isPassage(const Field& field, Cell cell) {
    return field.traitsAt(cell).kind == FeatureKind::Door || field.hasStairs(cell) ||
           (cell.level > 0 && field.hasStairs(cell - oneLevel));
}

RoomNumber roomAt(const Field& field, Spot spot) {
    const Cell cell = cellAt(spot);
    if (field[cell].room != 0 || !field.traitsAt(cell).dividesRooms()) {
        return field[cell].room;
    }
    for (const Cell way : neighbours) {
        if (field.contains(cell + way) && field[cell + way].room != 0) {
            return field[cell + way].room;
        }
    }
    return 0;
}

std::vector<Cell> floorOf(const Field& field, RoomNumber room, Cell from) {
    std::bitset<floorSpan * floorSpan> met;
    std::vector<Cell> cells;
    const auto meet = [&](Cell cell) {
        const Cell place = cell - from + Cell{floorReach, floorReach};
        const auto column = static_cast<std::size_t>(place.x);
        const auto row = static_cast<std::size_t>(place.y);
        if (column < floorSpan && row < floorSpan && !met[row * floorSpan + column] && field.contains(cell) &&
            (field[cell].room == room || cell == from)) {
            met[row * floorSpan + column] = true;
            cells.push_back(cell);
        }
    };
    meet(from);
    for (std::size_t done = 0; done < cells.size();) {
        const Cell cell = cells[done++];
        for (const Cell way : std::span(neighbours).first(4)) {
            meet(cell + way);
        }
    }
    field.noteSearched(cells.size());
    std::erase_if(cells, [&](Cell cell) { return field[cell].room != room || !field.walkable(cell); });
    return cells;
}

std::vector<Cell> cornersOf(const std::vector<Cell>& floor) {
    std::vector<Cell> corners;
    for (const Cell way : std::span(neighbours).last(floor.empty() ? 0 : 4)) {
        const Cell corner = std::ranges::max(floor, {}, [way](Cell cell) { return cell.x * way.x + cell.y * way.y; });
        if (std::ranges::find(corners, corner) == corners.end()) {
            corners.push_back(corner);
        }
    }
    return corners;
}

} // namespace lw::battle
