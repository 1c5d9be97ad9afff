/// Points on a battlefield. Distances are metres, x runs east and y south, and a cell is one metre a side.
#pragma once

#include "core/names.hpp"

#include <cmath>
#include <cstdint>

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

/// Where someone can be: a point on the plan, and a level, of which 0 is the ground. As a `Vec2` it is the point alone,
/// so distances and directions are those on the plan.
struct Spot {
    double x = 0;
    double y = 0;
    int level = 0;

    constexpr operator Vec2() const { return {x, y}; }
    friend constexpr bool operator==(Spot, Spot) = default;
    friend constexpr Spot operator+(Spot a, Vec2 b) { return {a.x + b.x, a.y + b.y, a.level}; }
    friend constexpr Spot operator-(Spot a, Vec2 b) { return {a.x - b.x, a.y - b.y, a.level}; }
    friend constexpr Vec2 operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    void serialize(auto& archive, unsigned version) {
        fields(archive, x, y);
        if (version >= 2) {
            fields(archive, level);
        }
    }
};

constexpr Spot onLevel(Vec2 point, int level) {
    return {point.x, point.y, level};
}

struct Cell {
    int x = 0;
    int y = 0;
    int level = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y, a.level + b.level}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y, a.level - b.level}; }
    void serialize(auto& archive, unsigned version) {
        fields(archive, x, y);
        if (version >= 2) {
            fields(archive, level);
        }
    }
};

inline constexpr Cell oneLevel{0, 0, 1};

/// The first four are the sides, in the order of `Facing`, and the rest the corners.
inline constexpr std::array<Cell, 8> neighbours{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

enum class Facing : std::uint8_t { East, South, West, North };
constexpr auto namesOf(Facing /*tag*/) {
    return names("east", "south", "west", "north");
}

constexpr Cell stepTowards(Facing facing) {
    return neighbours[static_cast<std::size_t>(facing)];
}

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

constexpr bool withinOnLevel(Spot a, Spot b, double metres) {
    return a.level == b.level && within(a, b, metres);
}

/// A guess at the walk from one to the other, with a detour for each flight of stairs.
inline double roughWalkM(Spot a, Spot b) {
    constexpr double flightM = 8;
    return distance(a, b) + flightM * std::abs(a.level - b.level);
}

/// A unit vector. East, if the two are one point.
inline Vec2 direction(Vec2 from, Vec2 to) {
    const double length = distance(from, to);
    return length < 1e-9 ? Vec2{1, 0} : (to - from) * (1 / length);
}

/// The unit vector `heading` turned clockwise, as the map is drawn.
Vec2 turned(Vec2 heading, double degrees);

constexpr Spot centreOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5, cell.level};
}

/// Any point west or north of the field is in column or row -1.
constexpr Cell cellAt(Spot point) {
    return {point.x < 0 ? -1 : static_cast<int>(point.x), point.y < 0 ? -1 : static_cast<int>(point.y), point.level};
}

} // namespace lw::battle
