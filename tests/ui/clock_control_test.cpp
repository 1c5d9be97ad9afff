#include "ui/screens/geoscape/clock_control.hpp"
#include "ui/shell/frame_clock.hpp"

#include <gmock/gmock.h>

namespace lw::ui {
namespace {

/// The game time in ten seconds of frames at this rate.
Duration gameTimeAt(int hertz) {
    const std::chrono::steady_clock::time_point start;
    FrameClock clock(start);
    ClockControl control{Speed::Hours, false};
    Duration passed{};
    for (int frame = 1; frame <= 10 * hertz; ++frame) {
        passed += control.gameTimeIn(clock.lap(start + std::chrono::nanoseconds(1s) * frame / hertz));
    }
    return passed;
}

TEST(ClockControl, IsTheSameOnAnyMonitor) {
    for (const int hertz : {30, 60, 144, 360}) {
        EXPECT_EQ(gameTimeAt(hertz), 20h) << hertz;
    }
}

TEST(ClockControl, DoesNotLeapAfterAStall) {
    const std::chrono::steady_clock::time_point start;
    EXPECT_EQ(FrameClock(start).lap(start + 1h), 100ms);
}

} // namespace
} // namespace lw::ui
