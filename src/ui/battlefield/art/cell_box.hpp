/// A rectangle of a field's cells, such as those in view.
#pragma once

#include "battle/field/field.hpp"
#include "ui/kit/paint/geometry.hpp"

namespace lw::ui::battlefield {

/// West and north are inside, east and south are not.
struct CellBox {
    int west = 0;
    int north = 0;
    int east = 0;
    int south = 0;

    friend bool operator==(CellBox, CellBox) = default;

    static CellBox of(const battle::Field& field) { return {0, 0, field.side(), field.side()}; }

    /// Those that the area touches.
    static CellBox under(Rect areaM, const battle::Field& field) {
        const auto cellOf = [side = static_cast<float>(field.side())](float metres) {
            return static_cast<int>(std::clamp(metres, 0.0F, side));
        };
        return {cellOf(areaM.x), cellOf(areaM.y), cellOf(areaM.right() + 1), cellOf(areaM.bottom() + 1)};
    }

    CellBox within(CellBox other) const {
        return {std::max(west, other.west), std::max(north, other.north), std::min(east, other.east),
                std::min(south, other.south)};
    }

    /// From north to south, which is from back to front.
    template <class Visit>
    void forEach(int level, const Visit& visit) const {
        for (int y = north; y < south; ++y) {
            for (int x = west; x < east; ++x) {
                visit(battle::Cell{x, y, level});
            }
        }
    }
};

} // namespace lw::ui::battlefield
