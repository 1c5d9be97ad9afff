/// The globe as seen from far away with north up: between places on it and points on the screen.
#pragma once

#include "earth/sphere.hpp"
#include "ui/kit/paint/geometry.hpp"

#include <optional>

namespace lw::ui {

/// Single precision is ample for a picture, and twice as quick in a vector register.
struct Vec3f {
    float x = 0;
    float y = 0;
    float z = 0;

    static constexpr Vec3f of(earth::Vec3 vector) {
        return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
    }
    constexpr earth::Vec3 widened() const {
        return {static_cast<double>(x), static_cast<double>(y), static_cast<double>(z)};
    }
    friend constexpr bool operator==(Vec3f, Vec3f) = default;
};

constexpr float dot(Vec3f a, Vec3f b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

struct Projection {
    /// `facing` is the place in the middle of the disc.
    static Projection of(earth::LatLon facing, Point centre, float radius);

    /// x to the right, y up, and z towards the viewer, so that z is negative on the far side.
    Vec3f toView(Vec3f world) const { return {dot(world, right), dot(world, up), dot(world, out)}; }
    Vec3f toView(earth::Position place) const { return toView(Vec3f::of(place.vector())); }
    Vec3f toWorld(Vec3f view) const {
        return {dot(view, {right.x, up.x, out.x}), dot(view, {right.y, up.y, out.y}),
                dot(view, {right.z, up.z, out.z})};
    }
    Point toScreen(Vec3f view) const { return {centre.x + view.x * radius, centre.y - view.y * radius}; }

    /// Nothing on the far side.
    std::optional<Point> pointOf(earth::Position place) const;

    /// Nothing off the disc.
    std::optional<earth::Position> placeAt(Point point) const;

    friend bool operator==(const Projection&, const Projection&) = default;

    Vec3f right;
    Vec3f up;
    Vec3f out;
    Point centre;
    float radius = 1;
};

} // namespace lw::ui
