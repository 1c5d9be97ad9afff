/// Measures frames, so that the game goes at one speed however often it is drawn.
#pragma once

#include "core/time.hpp"

#include <algorithm>
#include <utility>

namespace lw::ui {

class FrameClock {
public:
    using Moment = std::chrono::steady_clock::time_point;

    explicit FrameClock(Moment start) : last_(whole(start)) {}

    /// The time since the last lap. A stall, such as a suspended laptop, does not come back as one great leap.
    Duration lap(Moment now) {
        const Duration before = std::exchange(last_, whole(now));
        return std::min<Duration>(last_ - before, 100ms);
    }

private:
    /// Rounding the moments, and not the laps, keeps rounding errors from adding up.
    static Duration whole(Moment moment) { return std::chrono::floor<Duration>(moment.time_since_epoch()); }

    Duration last_;
};

} // namespace lw::ui
