/// How metres on the field become places in a picture. The field is seen from above and a little to the south, so
/// that whatever stands up shows its south side.
#pragma once

#include "battle/field/geometry.hpp"
#include "ui/kit/paint/geometry.hpp"

namespace lw::ui::battlefield {

using battle::Cell;
using battle::Vec2;

/// Metres east, south and above the ground.
struct Point3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr bool operator==(Point3, Point3) = default;
    friend constexpr Point3 operator+(Point3 a, Point3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Point3 operator-(Point3 a, Point3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Point3 operator*(Point3 a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
};

constexpr Point pointOf(Vec2 at) {
    return {static_cast<float>(at.x), static_cast<float>(at.y)};
}

constexpr Vec2 vectorOf(Point at) {
    return {static_cast<double>(at.x), static_cast<double>(at.y)};
}

constexpr Point3 point3Of(Point at, float heightM = 0) {
    return {at.x, at.y, heightM};
}

constexpr Point3 point3Of(Vec2 at, float heightM = 0) {
    return point3Of(pointOf(at), heightM);
}

constexpr Point3 point3Of(Cell cell, float heightM = 0) {
    return point3Of(centreOf(cell), heightM);
}

/// A level vector, clockwise from east.
inline Point3 radial(float radians, float metres) {
    return {std::cos(radians) * metres, std::sin(radians) * metres, 0};
}

/// A thing that is a metre high is painted this many metres further north.
inline constexpr float northPerHeight = 0.6F;

/// Where a metre of height throws its shadow. The sun is in the south-west.
inline constexpr Point shadowFall{0.66F, -0.4F};

struct FieldProjection {
    Point origin; ///< Where the field's north-west corner falls.
    float perMetre = 1;
    Point rise{0, -northPerHeight}; ///< How far a metre of height shifts a point in the picture, in metres.

    constexpr Point operator()(Point3 point) const {
        return origin + (Point{point.x, point.y} + rise * point.z) * perMetre;
    }
    constexpr Point operator()(Vec2 at) const { return (*this)(point3Of(at)); }
    constexpr Point metresAt(Point place) const { return (place - origin) * (1 / perMetre); }
    constexpr FieldProjection scaled(float factor) const { return {origin * factor, perMetre * factor, rise}; }
};

/// From a model's own axes (x ahead, y to the right, z up) to the field's.
struct ModelTransform {
    Point at;
    Point ahead{1, 0};
    float size = 1;

    constexpr Point3 operator()(Point3 part) const {
        const Point level = at + (ahead * part.x + Point{-ahead.y, ahead.x} * part.y) * size;
        return {level.x, level.y, part.z * size};
    }
};

} // namespace lw::ui::battlefield
