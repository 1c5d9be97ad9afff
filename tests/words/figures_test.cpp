#include "words/figures.hpp"

#include <gmock/gmock.h>

namespace lw {
namespace {

TEST(Figures, ShowDatesAndTimes) {
    const GameTime time = parseIsoTime("2032-02-29T07:05:09Z").value();
    EXPECT_EQ(showDate(time).shown(), "29 February 2032");
    EXPECT_EQ(showDay(time).shown(), "29 February");
    EXPECT_EQ(showMonth(time).shown(), "February 2032");
    EXPECT_EQ(showClock(time).shown(), "07:05");
}

TEST(Figures, ShowSpansInTheirTwoLargestUnits) {
    EXPECT_EQ(showSpan(45s).shown(), "45 s");
    EXPECT_EQ(showSpan(750s).shown(), "12 min");
    EXPECT_EQ(showSpan(200min).shown(), "3 h 20 min");
    EXPECT_EQ(showSpan(48h).shown(), "2 d");
    EXPECT_EQ(showSpan(52h).shown(), "2 d 4 h");
}

TEST(Figures, ShowNumbersAndMoney) {
    EXPECT_EQ(showDigits(1250).shown(), "1250");
    EXPECT_EQ(showNumber(1250).shown(), "1,250");
    EXPECT_EQ(showDecimal(1.254, 2).shown(), "1.25");
    EXPECT_EQ(showMoney(Money{-300}).shown(), "-$300");
}

} // namespace
} // namespace lw
