/// Game time: whole milliseconds on the UTC calendar. Nothing here reads a clock.
#pragma once

#include "core/units.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace lw {

using Duration = std::chrono::milliseconds;
using GameTime = std::chrono::sys_time<Duration>;
using namespace std::chrono_literals;

inline constexpr Duration oneDay = 24h;

constexpr double inSeconds(Duration span) {
    return static_cast<double>(span.count()) / 1000;
}

constexpr double inHours(Duration span) {
    return inSeconds(span) / 3600;
}

constexpr double inDays(Duration span) {
    return inSeconds(span) / 86400;
}

/// Rounded to the nearest millisecond.
constexpr Duration scaled(Duration span, double factor) {
    const double exact = static_cast<double>(span.count()) * factor;
    return Duration(static_cast<Duration::rep>(exact < 0 ? exact - 0.5 : exact + 0.5));
}

constexpr Km operator*(Kmh speed, Duration span) {
    return {speed.value * inHours(span)};
}

constexpr Duration operator/(Km distance, Kmh speed) {
    return scaled(1h, distance.value / speed.value);
}

/// Reads `2030-06-21T12:00:00Z`. The seconds, or the whole time of day, may be left out, and an offset such as
/// `+02:00` may stand for the `Z`, and a space for the `T`.
std::optional<GameTime> parseIsoTime(std::string_view text);

std::string formatIsoTime(GameTime time); ///< "2030-06-21T12:00:00Z"

} // namespace lw
