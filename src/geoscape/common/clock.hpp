/// The geoscape's tick and its longer periods.
#pragma once

#include "core/time.hpp"

namespace lw::geoscape {

inline constexpr Duration tickLength = 5s;

/// Radars sweep, and everything else that is slow happens, this often.
inline constexpr Duration sweepPeriod = 5min;

constexpr bool isOnBeat(GameTime time, Duration period) {
    return time.time_since_epoch() % period == Duration::zero();
}

/// The first whole multiple of `period` that is later than `time`.
constexpr GameTime nextBeat(GameTime time, Duration period) {
    return time - time.time_since_epoch() % period + period;
}

} // namespace lw::geoscape
