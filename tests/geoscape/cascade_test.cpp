/// Each level says when it next has work, and the clock stops there.

#include "support/geoscape/staged_globe.hpp"

namespace lw::geoscape {
namespace {

TEST(Cascade, WithNothingToDoTheClockJumpsToTheNextSweep) {
    StagedGlobe globe;
    EXPECT_EQ(globe.home().nextWork(globe.geo().now()), GameTime::max());
    EXPECT_EQ(globe.geo().nextWork(), globe.geo().now() + sweepPeriod);
}

TEST(Cascade, ABaseAsksForTheTickOnWhichAServiceEnds) {
    StagedGlobe globe;
    const GameTime start = globe.geo().now();
    globe.aircraft(2).flight().timer = start + 12s;
    EXPECT_EQ(globe.home().nextWork(start), start + 15s);
    EXPECT_EQ(globe.geo().nextWork(), start + 15s);
    globe.geo().update(1min);
    ASSERT_EQ(globe.count(NoticeKind::AircraftReady), 1);
    EXPECT_EQ(globe.notices().back().time, start + 15s);
}

TEST(Cascade, ABaseServicesOneAircraftWhileAnotherFliesOn) {
    StagedGlobe globe;
    const GameTime start = globe.geo().now();
    globe.aircraft(1).assign(MissionKind::Patrol, {.destination = earth::Position::at(52.2, 21)}, globe.theatre());
    globe.aircraft(2).flight().timer = start + 42s;
    EXPECT_EQ(globe.geo().nextWork(), start + tickLength);
    globe.geo().update(1min);
    ASSERT_EQ(globe.count(NoticeKind::AircraftReady), 1);
    EXPECT_EQ(globe.notices().back().time, start + 45s);
}

TEST(Cascade, ATaskAsksForEveryTickWhileItsUfoFlies) {
    StagedGlobe globe;
    const InvasionTask& task = globe.start("research", earth::Position::at(-25, 135));
    EXPECT_EQ(task.nextWork(globe.geo().now()), GameTime::max());
    ASSERT_TRUE(globe.runUntil([&] { return !task.ufos().empty(); }));
    EXPECT_EQ(task.nextWork(globe.geo().now()), globe.geo().now() + tickLength);
    EXPECT_EQ(globe.geo().nextWork(), globe.geo().now() + tickLength);
}

} // namespace
} // namespace lw::geoscape
