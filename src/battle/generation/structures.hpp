/// The things that are built on a field, or have landed on it.
#pragma once

#include "battle/generation/generated_map.hpp"

namespace lw::battle {

/// The cells from `first` to `last`, both included.
struct Plot {
    Cell first;
    Cell last;

    Spot centre() const { return centreOf(first) + (centreOf(last) - centreOf(first)) * 0.5; }
    int width() const { return last.x - first.x + 1; }
    int depth() const { return last.y - first.y + 1; }
    Plot grown(int cells) const { return {first + Cell{-cells, -cells}, last + Cell{cells, cells}}; }
    bool holds(Cell cell) const {
        return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }

    /// Those that are on the field.
    std::vector<Cell> cells() const;
};

/// Makes the plot's floor one room, and furnishes it. The room's centre is worked out.
void addRoom(Field& field, const Plot& plot, Feature furniture, Room room, Random& random);

/// Puts a door in the straight wall `wall`, somewhere with floor on both sides.
void cutDoor(Field& field, const Plot& wall, Random& random);

/// Walls of `wall` around and across the plot, with doors, and windows if people built it.
void raiseBuilding(Field& field, const Plot& plot, Feature wall, Random& random);

/// An alien building of nine rooms: a great hall, whose doors open only into the ring of eight around it.
void raiseSanctum(Field& field, const Plot& plot, Random& random);

/// Its main door opens towards `front`. `damage`, from 0 to 1, holes the hull and scars the ground.
void landUfo(Field& field, Spot centre, int radiusM, Vec2 front, double damage, Random& random);

/// Parks the transport behind `ramp`, as seen from `ahead`.
void landTransport(Field& field, Spot ramp, Spot ahead);

Emplacement digEmplacement(Field& field, Spot centre, Vec2 facing);

} // namespace lw::battle
