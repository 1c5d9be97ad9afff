#include "earth/sun.hpp"

#include "core/maths.hpp"

#include <cmath>

namespace lw::earth {
namespace {

/// Noon on 1 January 2000, from which the almanac counts.
constexpr GameTime epochJ2000{946'728'000s};

double turned(double startDegrees, double degreesPerDay, double days) {
    return toRadians({std::fmod(startDegrees + degreesPerDay * days, 360)});
}

} // namespace

// The Astronomical Almanac's low-precision formulae.
Position subsolarPoint(GameTime time) {
    const double days = inDays(time - epochJ2000);
    const double anomaly = turned(357.528, 0.9856003, days);
    const double longitude =
        turned(280.460, 0.9856474, days) + toRadians({1.915 * maths::sin(anomaly) + 0.020 * maths::sin(2 * anomaly)});
    const double tilt = turned(23.439, -0.0000004, days);
    const double siderealTime = turned(280.46061837, 360.98564736629, days);

    const double declination = maths::asin(maths::sin(tilt) * maths::sin(longitude));
    const double rightAscension = maths::atan2(maths::cos(tilt) * maths::sin(longitude), maths::cos(longitude));
    return Position::at({fromRadians(declination), fromRadians(rightAscension - siderealTime)});
}

Degrees sunElevation(Position place, GameTime time) {
    return fromRadians(maths::asin(dot(place.vector(), subsolarPoint(time).vector())));
}

} // namespace lw::earth
