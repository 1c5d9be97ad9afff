#include "earth/sphere.hpp"

#include "core/maths.hpp"

#include <cmath>

namespace lw::earth {
namespace {

/// Below this a vector's direction is only rounding noise. It stands for well under a millimetre on the ground.
constexpr double negligible = 1e-12;

struct Compass {
    Vec3 east;
    Vec3 north;
};

Compass compassAt(Position place) {
    const Vec3 up = place.vector();
    const Vec3 across{-up.y, up.x, 0};
    const double size = length(across);
    const Vec3 east = size < negligible ? Vec3{0, 1, 0} : across * (1 / size);
    return {east, cross(up, east)};
}

Position follow(Position from, Vec3 heading, Km span) {
    const double angle = span / radius;
    return Position::along(from.vector() * maths::cos(angle) + heading * maths::sin(angle));
}

} // namespace

double length(Vec3 vector) {
    return std::sqrt(dot(vector, vector));
}

Position Position::at(LatLon place) {
    const double latitude = toRadians(place.latitude);
    const double longitude = toRadians(place.longitude);
    const double ring = maths::cos(latitude);
    return Position({ring * maths::cos(longitude), ring * maths::sin(longitude), maths::sin(latitude)});
}

Position Position::at(double latitudeDegrees, double longitudeDegrees) {
    return at(LatLon{{latitudeDegrees}, {longitudeDegrees}});
}

Position Position::along(Vec3 direction) {
    const double size = length(direction);
    return std::isnormal(size) ? Position(direction * (1 / size)) : Position();
}

LatLon Position::latLon() const {
    const double ring = std::sqrt(unit_.x * unit_.x + unit_.y * unit_.y);
    return {fromRadians(maths::atan2(unit_.z, ring)), fromRadians(maths::atan2(unit_.y, unit_.x))};
}

Km distance(Position from, Position to) {
    return radius * maths::atan2(length(cross(from.vector(), to.vector())), dot(from.vector(), to.vector()));
}

Degrees bearing(Position from, Position to) {
    const Compass compass = compassAt(from);
    const Vec3 way = to.vector() - from.vector();
    const Degrees course = fromRadians(maths::atan2(dot(way, compass.east), dot(way, compass.north)));
    return {std::fmod(course.value + 360, 360)};
}

Position travel(Position from, Degrees course, Km span) {
    const Compass compass = compassAt(from);
    const double angle = toRadians(course);
    return follow(from, compass.north * maths::cos(angle) + compass.east * maths::sin(angle), span);
}

Position toward(Position from, Position to, Km span) {
    if (span >= distance(from, to)) {
        return to;
    }
    const Vec3 way = cross(cross(from.vector(), to.vector()), from.vector());
    const double size = length(way);
    return follow(from, size < negligible ? compassAt(from).north : way * (1 / size), span);
}

} // namespace lw::earth
