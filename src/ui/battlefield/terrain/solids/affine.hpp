/// Moving, turning and stretching in three dimensions.
#pragma once

#include "ui/battlefield/art/field_projection.hpp"

namespace lw::ui::battlefield {

constexpr float dot(Point3 a, Point3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Point3 cross(Point3 a, Point3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Point3 normalised(Point3 vector) {
    return vector * (1 / std::sqrt(std::max(dot(vector, vector), 1e-20F)));
}

/// Where each axis goes, and then the origin.
struct Affine {
    Point3 x{1, 0, 0};
    Point3 y{0, 1, 0};
    Point3 z{0, 0, 1};
    Point3 origin;

    friend constexpr bool operator==(const Affine&, const Affine&) = default;

    static constexpr Affine moving(Point3 by) { return {.origin = by}; }
    static constexpr Affine stretching(Point3 by) { return {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}, {}}; }
    /// Upright at `at`, with x along the unit vector `ahead`.
    static constexpr Affine facing(Point3 at, Point ahead) {
        return {{ahead.x, ahead.y, 0}, {-ahead.y, ahead.x, 0}, {0, 0, 1}, at};
    }
    static Affine turning(float radians) { return facing({}, {std::cos(radians), std::sin(radians)}); }
    static Affine tilting(float radians) {
        return {.x = {std::cos(radians), 0, std::sin(radians)}, .z = {-std::sin(radians), 0, std::cos(radians)}};
    }
    static Affine rolling(float radians) {
        return {.y = {0, std::cos(radians), -std::sin(radians)}, .z = {0, std::sin(radians), std::cos(radians)}};
    }

    constexpr Point3 vector(Point3 way) const { return x * way.x + y * way.y + z * way.z; }
    constexpr Point3 operator()(Point3 point) const { return origin + vector(point); }
    /// By the transposed matrix, which is how the inverse of a transform carries a normal.
    constexpr Point3 normal(Point3 way) const { return {dot(x, way), dot(y, way), dot(z, way)}; }

    /// First `inner`, and then `outer`.
    friend constexpr Affine operator*(const Affine& outer, const Affine& inner) {
        return {outer.vector(inner.x), outer.vector(inner.y), outer.vector(inner.z), outer(inner.origin)};
    }

    constexpr Affine inverse() const {
        const float perVolume = 1 / dot(x, cross(y, z));
        const Point3 a = cross(y, z) * perVolume;
        const Point3 b = cross(z, x) * perVolume;
        const Point3 c = cross(x, y) * perVolume;
        return {{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}, {-dot(a, origin), -dot(b, origin), -dot(c, origin)}};
    }
};

/// A box along the field's axes. At first it holds nothing.
struct Extent {
    static constexpr float far = 1e6F;
    Point3 least{far, far, far};
    Point3 most{-far, -far, -far};

    friend constexpr bool operator==(const Extent&, const Extent&) = default;

    constexpr bool empty() const { return least.x > most.x || least.z > most.z; }
    constexpr Point3 centre() const { return (least + most) * 0.5F; }
    constexpr void add(const Extent& other) {
        least = {std::min(least.x, other.least.x), std::min(least.y, other.least.y), std::min(least.z, other.least.z)};
        most = {std::max(most.x, other.most.x), std::max(most.y, other.most.y), std::max(most.z, other.most.z)};
    }
    constexpr void add(Point3 point) { add(Extent{point, point}); }

    /// The part of a picture that it covers.
    constexpr Rect seenBy(FieldProjection projection) const {
        const Point low = projection(least);
        const Point up = projection.rise * ((most.z - least.z) * projection.perMetre);
        return {low.x + std::min(up.x, 0.0F), low.y + std::min(up.y, 0.0F),
                (most.x - least.x) * projection.perMetre + std::max(up.x, -up.x),
                (most.y - least.y) * projection.perMetre + std::max(up.y, -up.y)};
    }
};

} // namespace lw::ui::battlefield
