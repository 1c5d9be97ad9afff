#include "battle/field/roofing.hpp"

namespace lw::battle {

void roofOver(Field& field, std::size_t landmark) {
    const Landmark& structure = field.landmarks[landmark];
    const Ground roof = structure.kind == Landmark::Kind::Building ? Ground::Roof : Ground::Plating;
    const Cell first = cellAt(field.clamped(onLevel(structure.centre - structure.halfSize, 0)));
    const Cell last = cellAt(field.clamped(onLevel(structure.centre + structure.halfSize, 0)));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Tile tile = field[{x, y}];
            const bool built = field.types()[tile.ground].built;
            if (!built && tile.feature != Feature::Fuselage) {
                continue;
            }
            const auto number = static_cast<std::uint8_t>(landmark + 1);
            field.reshape({x, y}).structure = number;
            if (built && tile.feature != Feature::Rubble) {
                field.reshape({x, y, 1}) = {.ground = roof, .structure = number};
            }
        }
    }
}

} // namespace lw::battle
