#include "core/time.hpp"

#include <gmock/gmock.h>

namespace lw {

TEST(Time, ReadsAndWritesIsoTimes) {
    const GameTime time = parseIsoTime("2032-02-29T07:05:09Z").value();
    EXPECT_EQ(time.time_since_epoch(), 1961651109s);
    EXPECT_EQ(formatIsoTime(time), "2032-02-29T07:05:09Z");
}

TEST(Time, AcceptsOffsetsAndShortForms) {
    EXPECT_EQ(parseIsoTime("2030-06-21T14:00+02:00"), parseIsoTime("2030-06-21T12:00:00Z"));
    EXPECT_EQ(parseIsoTime("2030-06-20T19:00:00-05:00"), parseIsoTime("2030-06-21"));
}

TEST(Time, RefusesWhatIsNotATime) {
    for (const char* text :
         {"", "noon", "2030-02-30", "2030-06-21T24:00:00Z", "2030-6-21", "2030-06-21T12:00Z+01:00"}) {
        EXPECT_EQ(parseIsoTime(text), std::nullopt) << text;
    }
}

TEST(Time, RelatesSpeedToDistance) {
    EXPECT_EQ(Kmh{3600} * 5s, Km{5});
    EXPECT_EQ(Km{700} / Kmh{1400}, 30min);
}

} // namespace lw
