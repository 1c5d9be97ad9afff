/// Places on the globe and the great circles between them. A place is a unit vector, so the poles and the date line
/// are not special; latitude and longitude exist for input and display only.
#pragma once

#include "core/maths.hpp"
#include "core/units.hpp"

#include <cmath>
#include <optional>
#include <string_view>

namespace lw::earth {

/// The mean radius, with which every distance is within 0.6% of the WGS 84 ellipsoid's.
inline constexpr Km radius{6371.0088};
inline constexpr Km halfwayRound = radius * std::numbers::pi;

/// x points to 0 N 0 E, y to 0 N 90 E and z to the North Pole.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
};

constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(Vec3 vector) {
    return std::sqrt(dot(vector, vector));
}

struct LatLon {
    Degrees latitude;
    Degrees longitude;
};

class Position {
public:
    /// 0 N 0 E.
    Position() = default;
    static Position at(LatLon place);
    static Position at(double latitudeDegrees, double longitudeDegrees);

    /// Where a ray from the centre meets the surface. A vector with no direction gives the default position.
    static Position along(Vec3 direction) {
        const double size = length(direction);
        return std::isnormal(size) ? Position(direction * (1 / size)) : Position();
    }

    Vec3 vector() const { return unit_; }
    LatLon latLon() const;

    friend bool operator==(Position, Position) = default;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, unit_.x, unit_.y, unit_.z);
        checkLoaded(dot(unit_, unit_) > 0.999999 && dot(unit_, unit_) < 1.000001, "a place is not on the globe");
    }

private:
    explicit Position(Vec3 unit) : unit_(unit) {}

    Vec3 unit_{1, 0, 0};
};

/// Reads `59.9,10.7`: degrees of latitude from -90 to 90, and of longitude from -360 to 360.
std::optional<Position> parsePosition(std::string_view text);

Km distance(Position from, Position to);

/// `distance(from, to) <= range`, but faster: comparing the chord nearly always saves the arctangent.
inline bool isWithin(Position from, Position to, Km range) {
    // More than rounding can add to a chord, even between loaded places that are a little off the sphere.
    constexpr double slack = 1e-5;
    const Vec3 chord = to.vector() - from.vector();
    const double squared = dot(chord, chord);
    const double angle = range.value * (1 / radius.value);
    if (squared > (angle + slack) * (angle + slack)) {
        return false;
    }
    const double leastChord = angle - angle * angle * angle * (1.0 / 24) - slack;
    return (leastChord > 0 && squared < leastChord * leastChord) || distance(from, to) <= range;
}

/// The course on setting out, clockwise from north, in [0, 360). At a pole, north lies away from longitude 0.
Degrees bearing(Position from, Position to);

/// A length on the globe with the sine and cosine of its angle worked out once, for repeated steps of that length.
struct Arc {
    Km span;
    maths::SinCos angle;

    static Arc of(Km span) { return {span, maths::sinCos(span / radius)}; }
};

/// The great circle that leaves a place on a course.
class GreatCircle {
public:
    GreatCircle(Position from, Degrees course);

    Position after(Km span) const;

private:
    Position from_;
    Vec3 heading_;
};

Position travel(Position from, Degrees course, Km span);

/// Goes `span` along the great circle, stopping at `to`. Towards the antipode, where all ways are equal, it goes north.
Position toward(Position from, Position to, Km span);
Position toward(const Position& from, const Position& to, const Arc& arc);

} // namespace lw::earth
