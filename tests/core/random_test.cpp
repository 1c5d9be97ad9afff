#include "core/random.hpp"

#include <gmock/gmock.h>

#include <array>
#include <set>

namespace lw {

TEST(Random, IsSplitMix64) {
    Random fromZero;
    EXPECT_EQ(fromZero.bits(), 0xE220A8397B1DCDAFU);
    EXPECT_EQ(fromZero.bits(), 0x6E789E6AA1B965F4U);
}

TEST(Random, StreamsDifferBySeedAndByName) {
    EXPECT_EQ(Random(Seed{7}, "radar").bits(), Random(Seed{7}, "radar").bits());
    EXPECT_NE(Random(Seed{7}, "radar").bits(), Random(Seed{8}, "radar").bits());
    EXPECT_NE(Random(Seed{7}, "radar").bits(), Random(Seed{7}, "overmind").bits());
}

TEST(Random, WholeNumbersReachBothEnds) {
    Random random(Seed{1}, "test");
    std::set<int> seen;
    for (int i = 0; i < 200; ++i) {
        seen.insert(random.wholeBetween(-1, 2));
    }
    EXPECT_THAT(seen, testing::ElementsAre(-1, 0, 1, 2));
}

TEST(Random, ChoosesInProportionToWeight) {
    Random random(Seed{1}, "test");
    std::array<int, 4> counts{};
    for (int i = 0; i < 8000; ++i) {
        ++counts.at(random.weightedIndex(std::array{0.0, 1.0, 3.0, 0.0}));
    }
    EXPECT_EQ(counts[0] + counts[3], 0);
    EXPECT_NEAR(counts[2], 6000, 150);
}

} // namespace lw
