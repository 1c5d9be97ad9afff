/// Points on a battlefield. Distances are metres, x runs east and y south, and a cell is one metre a side.
#pragma once

#include "core/fields.hpp"

#include <cmath>

namespace lw::battle {

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, x, y); }
};

struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, x, y); }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// How far `b` lies to the right of the unit vector `a`.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

constexpr Vec2 rightOf(Vec2 heading) {
    return {-heading.y, heading.x};
}

constexpr bool within(Vec2 a, Vec2 b, double metres) {
    return dot(a - b, a - b) <= metres * metres;
}

inline double distance(Vec2 a, Vec2 b) {
    return std::sqrt(dot(a - b, a - b));
}

/// A unit vector. East, if the two are one point.
inline Vec2 direction(Vec2 from, Vec2 to) {
    const double length = distance(from, to);
    return length < 1e-9 ? Vec2{1, 0} : (to - from) * (1 / length);
}

/// The unit vector `heading` turned clockwise, as the map is drawn.
Vec2 turned(Vec2 heading, double degrees);

constexpr Vec2 centreOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

/// Any point west or north of the field is in column or row -1.
constexpr Cell cellAt(Vec2 point) {
    return {point.x < 0 ? -1 : static_cast<int>(point.x), point.y < 0 ? -1 : static_cast<int>(point.y)};
}

} // namespace lw::battle
