/// What can be read of a room from the tiles: its floor, its corners, and the passages between rooms.
#pragma once

#include "battle/field/field.hpp"

namespace lw::battle {

inline const Room& roomNumbered(const Field& field, RoomNumber number) {
    return field.rooms.at(number - 1U);
}

/// A doorway, or either end of a flight of stairs: whoever stands there is in everybody's way.
bool isPassage(const Field& field, Cell cell);

/// The room that a spot is in. A spot in a wall or a doorway, as that of someone who was only heard may be, counts as
/// being in a room beside it.
RoomNumber roomAt(const Field& field, Spot spot);

/// The cells of a room on which one can stand, the nearest to `from` first. Of a large hall, only those near it.
std::vector<Cell> floorOf(const Field& field, RoomNumber room, Cell from);

/// Up to four cells of a floor, those furthest along each diagonal.
std::vector<Cell> cornersOf(const std::vector<Cell>& floor);

} // namespace lw::battle
