/// Rectangles of a field's ground floor.
#pragma once

#include "battle/field/field.hpp"
#include "rules/maps/place.hpp"

#include <algorithm>

namespace lw::battle {

/// The cells from `first` to `last`, both included.
struct Plot {
    Cell first;
    Cell last{-1, -1};

    static Plot of(const Field& field) { return {{0, 0}, {field.side() - 1, field.side() - 1}}; }
    static Plot from(Cell corner, Cell size) { return {corner, {corner.x + size.x - 1, corner.y + size.y - 1}}; }
    static Plot around(Vec2 centre, Cell size) {
        return from(cellAt(onLevel(centre, 0)) - Cell{size.x / 2, size.y / 2}, size);
    }
    static Plot between(Cell a, Cell b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    Spot centre() const { return {(first.x + last.x + 1) * 0.5, (first.y + last.y + 1) * 0.5}; }
    int width() const { return std::max(0, last.x - first.x + 1); }
    int depth() const { return std::max(0, last.y - first.y + 1); }
    int area() const { return width() * depth(); }
    Plot grown(int cells) const { return {first - Cell{cells, cells}, last + Cell{cells, cells}}; }
    Plot sharedWith(const Plot& other) const {
        return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
                {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
    }
    bool holds(Cell cell) const {
        return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }
    bool holds(const Plot& other) const { return holds(other.first) && holds(other.last); }
};

/// Calls `visit` with each cell of the plot that is on the field, row by row.
template <class Visit>
void forCellsOf(const Field& field, const Plot& plot, Visit visit) {
    const Plot part = plot.sharedWith(Plot::of(field));
    for (int y = part.first.y; y <= part.last.y; ++y) {
        for (int x = part.first.x; x <= part.last.x; ++x) {
            visit(Cell{x, y});
        }
    }
}

inline Plot plotOf(const Landmark& landmark) {
    const Vec2 reach = landmark.halfSize - Vec2{0.5, 0.5};
    return {cellAt(onLevel(landmark.centre - reach, 0)), cellAt(onLevel(landmark.centre + reach, 0))};
}

constexpr Cell times(Cell step, int count) {
    return {step.x * count, step.y * count};
}

constexpr Vec2 headingOf(Facing facing) {
    return centreOf(stepTowards(facing)) - centreOf({});
}

inline Facing facingNearest(Vec2 heading) {
    if (std::abs(heading.x) > std::abs(heading.y)) {
        return heading.x > 0 ? Facing::East : Facing::West;
    }
    return heading.y > 0 ? Facing::South : Facing::North;
}

/// The way that one side of a thing looks, given the way that its front does.
constexpr Facing facingOf(rules::PlotSide side, Facing front) {
    return static_cast<Facing>((static_cast<int>(front) + static_cast<int>(side)) % 4);
}

/// A plot with a front. Its width runs along the front from left to right, and its depth back from it.
struct Frontage {
    Plot plot;
    Facing front = Facing::South;

    bool looksEastOrWest() const { return stepTowards(front).x != 0; }
    int width() const { return looksEastOrWest() ? plot.depth() : plot.width(); }
    int depth() const { return looksEastOrWest() ? plot.width() : plot.depth(); }
    Frontage turnedTo(rules::PlotSide side) const { return {plot, facingOf(side, front)}; }

    /// It begins `along` from the left and `back` from the front.
    Frontage part(int along, int back, int width, int depth) const {
        if (width <= 0 || depth <= 0) {
            return {{}, front};
        }
        const Cell out = stepTowards(front);
        const Cell right{out.y, -out.x};
        const Cell frontLeft{out.x - right.x > 0 ? plot.last.x : plot.first.x,
                             out.y - right.y > 0 ? plot.last.y : plot.first.y};
        const Cell corner = frontLeft + times(right, along) - times(out, back);
        return {Plot::between(corner, corner + times(right, width - 1) - times(out, depth - 1)), front};
    }
};

} // namespace lw::battle
