#include "earth/sun.hpp"

#include <gmock/gmock.h>

namespace lw::earth {
namespace {

double elevation(double latitude, double longitude, std::string_view time) {
    return sunElevation(Position::at(latitude, longitude), parseIsoTime(time).value()).value;
}

// The expected values are PyEphem's, without refraction.
TEST(Sun, StandsWhereTheEphemerisPutsIt) {
    EXPECT_NEAR(elevation(48.85, 2.35, "2030-06-21T12:00:00Z"), 64.540, 0.02);
    EXPECT_NEAR(elevation(90, 0, "2030-06-21T00:00:00Z"), 23.432, 0.02);
    EXPECT_NEAR(elevation(-90, 0, "2030-06-21T00:00:00Z"), -23.437, 0.02);
    EXPECT_NEAR(elevation(0, 180, "2030-03-20T00:00:00Z"), 88.089, 0.02);
    EXPECT_NEAR(elevation(0, -180, "2030-11-03T03:00:00Z"), 39.207, 0.02);
    EXPECT_NEAR(elevation(-33.87, 151.21, "2031-02-11T20:30:00Z"), 11.899, 0.02);
    EXPECT_NEAR(elevation(65, -179.99, "2045-12-21T23:00:00Z"), 0.846, 0.02);
    EXPECT_NEAR(elevation(40.7, -74, "1999-08-01T09:00:00Z"), -9.455, 0.02);
}

TEST(Sun, IsOverheadAtTheSubsolarPoint) {
    const GameTime time = parseIsoTime("2030-09-01T17:20:00Z").value();
    EXPECT_NEAR(sunElevation(subsolarPoint(time), time).value, 90, 1e-4);
}

} // namespace
} // namespace lw::earth
