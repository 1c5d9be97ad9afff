#include "earth/sphere.hpp"

#include "core/text.hpp"

namespace lw::earth {
namespace {

/// Below this a vector's direction is only rounding noise. It stands for well under a millimetre on the ground.
constexpr double negligible = 1e-12;

struct Compass {
    Vec3 east;
    Vec3 north;
};

inline Compass compassAt(Position place) {
    const Vec3 up = place.vector();
    const Vec3 across{-up.y, up.x, 0};
    const double size = length(across);
    const Vec3 east = size < negligible ? Vec3{0, 1, 0} : across * (1 / size);
    return {east, cross(up, east)};
}

inline Position follow(Position from, Vec3 heading, maths::SinCos angle) {
    return Position::along(from.vector() * angle.cos + heading * angle.sin);
}

Vec3 headingOf(Position from, Degrees course) {
    const Compass compass = compassAt(from);
    const maths::SinCos angle = maths::sinCos(toRadians(course));
    return compass.north * angle.cos + compass.east * angle.sin;
}

} // namespace

Position Position::at(LatLon place) {
    const double latitude = toRadians(place.latitude);
    const double longitude = toRadians(place.longitude);
    const double ring = maths::cos(latitude);
    return Position({ring * maths::cos(longitude), ring * maths::sin(longitude), maths::sin(latitude)});
}

Position Position::at(double latitudeDegrees, double longitudeDegrees) {
    return at(LatLon{{latitudeDegrees}, {longitudeDegrees}});
}

LatLon Position::latLon() const {
    const double ring = std::sqrt(unit_.x * unit_.x + unit_.y * unit_.y);
    return {fromRadians(maths::atan2(unit_.z, ring)), fromRadians(maths::atan2(unit_.y, unit_.x))};
}

std::optional<Position> parsePosition(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<double> latitude = parseNumber(text.substr(0, comma));
    const std::optional<double> longitude = parseNumber(text.substr(comma + 1));
    const bool valid = latitude && longitude && std::abs(*latitude) <= 90 && std::abs(*longitude) <= 360;
    return valid ? std::optional(Position::at(*latitude, *longitude)) : std::nullopt;
}

Km distance(Position from, Position to) {
    return radius * maths::atan2(length(cross(from.vector(), to.vector())), dot(from.vector(), to.vector()));
}

Degrees bearing(Position from, Position to) {
    const Compass compass = compassAt(from);
    const Vec3 way = to.vector() - from.vector();
    const Degrees course = fromRadians(maths::atan2(dot(way, compass.east), dot(way, compass.north)));
    const double positive = course.value + 360;
    return {positive < 360 ? positive : positive - 360};
}

GreatCircle::GreatCircle(Position from, Degrees course) : from_(from), heading_(headingOf(from, course)) {}

Position GreatCircle::after(Km span) const {
    return follow(from_, heading_, Arc::of(span).angle);
}

Position travel(Position from, Degrees course, Km span) {
    return GreatCircle(from, course).after(span);
}

Position toward(Position from, Position to, Km span) {
    return toward(from, to, Arc::of(span));
}

Position toward(const Position& from, const Position& to, const Arc& arc) {
    if (isWithin(from, to, arc.span)) {
        return to;
    }
    const Vec3 way = cross(cross(from.vector(), to.vector()), from.vector());
    const double size = length(way);
    return follow(from, size < negligible ? compassAt(from).north : way * (1 / size), arc.angle);
}

} // namespace lw::earth
