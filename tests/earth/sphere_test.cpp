#include "core/random.hpp"
#include "earth/sphere.hpp"

#include <gmock/gmock.h>

namespace lw::earth {

TEST(Sphere, MeasuresAQuarterMeridian) {
    EXPECT_NEAR(distance(Position::at(0, 30), Position::at(90, 0)).value, 10007.56, 0.01);
}

TEST(Sphere, IsWithinAgreesWithTheDistanceToTheLastBit) {
    Random random(Seed{1}, "within");
    for (int i = 0; i < 3000; ++i) {
        const double latitude = random.between(-90, 90);
        const Position from = Position::at(latitude, random.between(-180, 180));
        const Degrees course{random.between(0, 360)};
        const Position to = travel(from, course, halfwayRound / std::pow(10, random.between(0, 9)));
        const double gap = distance(from, to).value;
        for (const double range :
             {gap, std::nextafter(gap, 0), gap + 0.1, gap - 0.1, gap * 1.01, gap * 0.99, gap * 2, -gap, 0.0, 1e6}) {
            ASSERT_EQ(isWithin(from, to, Km{range}), gap <= range) << gap << " " << range;
        }
    }
}

TEST(Sphere, BearingsRunClockwiseFromNorth) {
    EXPECT_NEAR(bearing(Position::at(0, 179), Position::at(0, -179)).value, 90, 1e-9);
    EXPECT_NEAR(bearing(Position::at(10, 0), Position::at(-10, 0)).value, 180, 1e-9);
    EXPECT_NEAR(bearing(Position::at(0, 5), Position::at(0, -5)).value, 270, 1e-9);
}

TEST(Sphere, TravellingOnABearingArrivesWhereItPointed) {
    Random random(Seed{1}, "sphere");
    for (int i = 0; i < 500; ++i) {
        const double latitude = i % 10 == 0 ? 90 : random.between(-90, 90);
        const Position from = Position::at(latitude, random.between(-180, 180));
        const double otherLatitude = random.between(-90, 90);
        const Position to = Position::at(otherLatitude, random.between(-180, 180));
        EXPECT_LT(distance(travel(from, bearing(from, to), distance(from, to)), to).value, 1e-6);
    }
}

TEST(Sphere, StepsAreEvenAcrossPolesAndTheDateLine) {
    const std::array routes{std::pair{Position::at(80, 0), Position::at(80, 180)},
                            std::pair{Position::at(-5, 170), Position::at(5, -170)},
                            std::pair{Position::at(20, 30), Position::at(-20, -150)}};
    for (auto [place, goal] : routes) {
        while (distance(place, goal) > Km{50}) {
            const Position next = toward(place, goal, Km{50});
            ASSERT_NEAR(distance(place, next).value, 50, 1e-6);
            ASSERT_NEAR((distance(place, goal) - distance(next, goal)).value, 50, 1e-6);
            place = next;
        }
        EXPECT_EQ(toward(place, goal, Km{50}), goal);
    }
}

} // namespace lw::earth
