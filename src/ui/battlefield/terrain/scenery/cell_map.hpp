/// Numbers on a grid, and smooth values between them.
#pragma once

#include "ui/battlefield/art/field_projection.hpp"
#include "ui/kit/paint/image.hpp"

namespace lw::ui::battlefield {

constexpr Rect squareOf(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y), 1, 1};
}

constexpr Point middleOf(Cell cell) {
    return squareOf(cell).centre();
}

constexpr Point pointOf(Cell step) {
    return squareOf(step).corner();
}

/// A number for each cell of a grid. Beyond the grid it is that of the nearest cell.
class CellMap {
public:
    CellMap() = default;

    template <class ValueOf>
    CellMap(int width, int height, const ValueOf& valueOf) : values_(width, height) {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                values_.row(y)[x] = valueOf(Cell{x, y});
            }
        }
    }

    float operator[](Cell cell) const {
        return values_.row(std::clamp(cell.y, 0, values_.height() - 1))[std::clamp(cell.x, 0, values_.width() - 1)];
    }

    /// Interpolated between the middles of the cells.
    float at(Point place) const {
        const Point shifted = place + Point{0.5F, 0.5F};
        const Cell next{static_cast<int>(shifted.x), static_cast<int>(shifted.y)};
        const Point share = shifted - pointOf(next);
        const auto along = [&](int y) {
            return (*this)[{next.x - 1, y}] * (1 - share.x) + (*this)[{next.x, y}] * share.x;
        };
        return along(next.y - 1) * (1 - share.y) + along(next.y) * share.y;
    }

    CellMap blurred(int times) const {
        CellMap map = *this;
        for (int pass = 0; pass < times; ++pass) {
            map = map.blurredAlong({1, 0}).blurredAlong({0, 1});
        }
        return map;
    }

private:
    CellMap blurredAlong(Cell step) const {
        return {values_.width(), values_.height(),
                [&](Cell cell) { return ((*this)[cell + step] + (*this)[cell] + (*this)[cell - step]) / 3; }};
    }

    Raster<float> values_;
};

} // namespace lw::ui::battlefield
