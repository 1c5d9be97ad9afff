#include "core/maths.hpp"
#include "core/random.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace lw {

TEST(Maths, AgreesWithTheSystemLibrary) {
    Random random(Seed{1}, "maths");
    for (int i = 0; i < 5000; ++i) {
        const double a = random.between(-20, 20);
        const double b = random.between(-1, 1);
        EXPECT_NEAR(maths::sin(a), std::sin(a), 1e-14);
        EXPECT_NEAR(maths::cos(a), std::cos(a), 1e-14);
        EXPECT_NEAR(maths::atan2(a, b * 20), std::atan2(a, b * 20), 1e-14);
        EXPECT_NEAR(maths::asin(b), std::asin(b), 1e-14);
        EXPECT_NEAR(maths::acos(b), std::acos(b), 1e-14);
        EXPECT_NEAR(maths::exp(a) / std::exp(a), 1, 1e-14);
    }
}

TEST(Maths, SinCosGivesTheBitsOfSinAndCos) {
    Random random(Seed{1}, "maths");
    for (int i = 0; i < 5000; ++i) {
        const double angle = random.between(-20, 20);
        ASSERT_EQ(maths::sinCos(angle).sin, maths::sin(angle));
        ASSERT_EQ(maths::sinCos(angle).cos, maths::cos(angle));
    }
}

TEST(Maths, ForgivesRoundingAtTheEndsOfItsDomain) {
    EXPECT_DOUBLE_EQ(maths::asin(1 + 1e-15), std::asin(1.0));
    EXPECT_DOUBLE_EQ(maths::acos(-1 - 1e-15), std::acos(-1.0));
    EXPECT_EQ(maths::atan2(0, 0), 0);
}

} // namespace lw
