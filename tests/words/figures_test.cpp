#include "words/figures.hpp"

#include <gmock/gmock.h>

namespace lw {

TEST(Figures, ShowTheDateAndTheClock) {
    const GameTime time = parseIsoTime("2032-02-29T07:05:09Z").value();
    EXPECT_EQ(showDate(time).english(), "29 February 2032");
    EXPECT_EQ(showClock(time).english(), "07:05");
}

TEST(Figures, ShowSpansInTheirTwoLargestUnits) {
    EXPECT_EQ(showSpan(45s).english(), "45 s");
    EXPECT_EQ(showSpan(750s).english(), "12 min");
    EXPECT_EQ(showSpan(200min).english(), "3 h 20 min");
    EXPECT_EQ(showSpan(48h).english(), "2 d");
}

} // namespace lw
