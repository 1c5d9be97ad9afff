/// The field's cells as a picture needs them: those under a part of it, and smooth values between them.
#pragma once

#include "battle/field/field.hpp"
#include "ui/battlefield/art/field_projection.hpp"
#include "ui/kit/paint/image.hpp"

namespace lw::ui::battlefield {

using battle::Feature;
using battle::Field;
using battle::Ground;

inline constexpr Rect wholeFieldM{0, 0, battle::usualField, battle::usualField};

constexpr Rect squareOf(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y), 1, 1};
}

/// The field's nearest cell.
constexpr Cell clampedToField(Cell cell) {
    return {std::clamp(cell.x, 0, battle::usualField - 1), std::clamp(cell.y, 0, battle::usualField - 1)};
}

constexpr Cell cellUnder(Point metres) {
    return clampedToField({static_cast<int>(metres.x), static_cast<int>(metres.y)});
}

/// From north to south, which is from back to front.
template <class Visit>
void forCellsIn(Rect areaM, const Visit& visit) {
    const Cell first = cellUnder(areaM.corner());
    const Cell last = cellUnder({areaM.right(), areaM.bottom()});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            visit(Cell{x, y});
        }
    }
}

/// A number for each cell. Beyond the field it is that of the nearest cell.
class CellMap {
public:
    CellMap() = default;

    template <class ValueOf>
    static CellMap of(const ValueOf& valueOf) {
        CellMap map;
        forCellsIn(wholeFieldM, [&](Cell cell) { map.values_.row(cell.y)[cell.x] = valueOf(cell); });
        return map;
    }

    float operator[](Cell cell) const { return values_.row(clampedToField(cell).y)[clampedToField(cell).x]; }

    /// Interpolated between the middles of the cells.
    float at(Point metres) const {
        const Point shifted = metres + Point{0.5F, 0.5F};
        const Cell next{static_cast<int>(shifted.x), static_cast<int>(shifted.y)};
        const Point share = shifted - squareOf(next).corner();
        const auto along = [&](int y) {
            return (*this)[{next.x - 1, y}] * (1 - share.x) + (*this)[{next.x, y}] * share.x;
        };
        return along(next.y - 1) * (1 - share.y) + along(next.y) * share.y;
    }

    CellMap blurred() const { return blurredAlong({1, 0}).blurredAlong({0, 1}); }

private:
    CellMap blurredAlong(Cell step) const {
        return of([&](Cell cell) {
            return ((*this)[cell + step] + (*this)[cell] + (*this)[cell + Cell{-step.x, -step.y}]) / 3;
        });
    }

    Raster<float> values_{battle::usualField, battle::usualField};
};

} // namespace lw::ui::battlefield
