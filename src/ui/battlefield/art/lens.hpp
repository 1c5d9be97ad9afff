/// How metres on the field become places in a picture. The field is seen from above and a little to the south, so
/// that whatever stands up shows its south side.
#pragma once

#include "battle/field/geometry.hpp"
#include "ui/kit/paint/geometry.hpp"

namespace lw::ui::battlefield {

using battle::Cell;
using battle::Vec2;

/// Metres east, south and above the ground.
struct Spot {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Spot operator*(Spot a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
};

constexpr Point pointOf(Vec2 at) {
    return {static_cast<float>(at.x), static_cast<float>(at.y)};
}

constexpr Vec2 vectorOf(Point at) {
    return {static_cast<double>(at.x), static_cast<double>(at.y)};
}

constexpr Spot spotOf(Point at, float heightM = 0) {
    return {at.x, at.y, heightM};
}

constexpr Spot spotOf(Vec2 at, float heightM = 0) {
    return spotOf(pointOf(at), heightM);
}

constexpr Spot spotOf(Cell cell, float heightM = 0) {
    return spotOf(centreOf(cell), heightM);
}

/// A level vector, clockwise from east.
inline Spot radial(float radians, float metres) {
    return {std::cos(radians) * metres, std::sin(radians) * metres, 0};
}

/// How far north a metre of height carries a thing in the picture.
inline constexpr float lean = 0.5F;

struct Lens {
    Point origin; ///< Where the field's north-west corner falls.
    float perMetre = 1;
    Point rise{0, -lean}; ///< What a metre of height adds, in metres.

    constexpr Point operator()(Spot spot) const { return origin + (Point{spot.x, spot.y} + rise * spot.z) * perMetre; }
    constexpr Point operator()(Vec2 at) const { return (*this)(spotOf(at)); }
    constexpr Point metresAt(Point place) const { return (place - origin) * (1 / perMetre); }
    constexpr Lens scaled(float factor) const { return {origin * factor, perMetre * factor, rise}; }
};

/// Places the parts of a model, which are given as ahead, to the right and up.
struct Frame {
    Point at;
    Point ahead{1, 0};
    float size = 1;

    constexpr Spot operator()(Spot part) const {
        const Point level = at + (ahead * part.x + Point{-ahead.y, ahead.x} * part.y) * size;
        return {level.x, level.y, part.z * size};
    }
};

} // namespace lw::ui::battlefield
