#include "geoscape/theatre/encounters.hpp"
#include "geoscape/theatre/removal.hpp"
#include "support/geoscape/staged_globe.hpp"

namespace lw::geoscape::air_war {

using earth::Position;

constexpr auto fragileScouts =
    R"(<craft id="scout" hull="100" evasion="0" nerve="1"/><air-weapon id="missile" damage="10" rounds="40"/>)";
constexpr auto toughScouts = R"(<craft id="scout" hull="100000" nerve="1"/><air-weapon id="spark" damage="0"/>
                                <air-weapon id="missile" rounds="1000"/>)";

Position warsaw() {
    return Position::at(52.2, 21);
}

/// Runs up to the start of a dogfight between the first interceptor and a scout.
CraftId engageAt(StagedGlobe& globe, Position place) {
    const CraftId ufo = globe.scoutAt(place);
    globe.intercept(1, ufo);
    EXPECT_TRUE(globe.runUntilNotice(NoticeKind::DogfightStarted));
    return ufo;
}

TEST(GeoData, StopsTheClockOnTheTickOfADetection) {
    StagedGlobe globe;
    globe.start("research", warsaw());
    ASSERT_TRUE(globe.geo().update(30 * oneDay));
    const std::vector<Notice> notices = globe.geo().takeNotices();
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_EQ(notices[0].kind, NoticeKind::UfoDetected);
    const GameTime stoppedAt = globe.geo().now();
    EXPECT_EQ(notices[0].time, stoppedAt);
    globe.geo().update(0s);
    EXPECT_EQ(globe.geo().now(), stoppedAt);
}

TEST(GeoData, BanksPartsOfATickAndWaitsAtALimit) {
    StagedGlobe globe;
    const GameTime start = globe.geo().now();
    globe.geo().update(4999ms);
    EXPECT_EQ(globe.geo().now(), start);
    globe.geo().update(1h + 1ms, start + 10min);
    EXPECT_EQ(globe.geo().now(), start + 10min);
    globe.geo().update(0s);
    EXPECT_EQ(globe.geo().now(), start + 1h + 5s);
}

TEST(Radar, SeesNothingBeyondItsRange) {
    StagedGlobe globe;
    globe.start("research", Position::at(-25, 135));
    ASSERT_TRUE(globe.runUntilTasksEnd());
    EXPECT_EQ(globe.count(NoticeKind::UfoDetected) + globe.count(NoticeKind::SiteOpened), 0);
}

TEST(Radar, KeepsALostContactWhereItWasLastSeenAndFindsItAgain) {
    StagedGlobe globe;
    const CraftId ufo = globe.scoutAt(warsaw());
    ASSERT_TRUE(globe.runUntil([&] { return globe.theatre().humans.contacts.tracking(ufo) != nullptr; }));
    const ContactId contact = globe.theatre().humans.contacts.of(ufo)->id;
    globe.theatre().find(ufo)->assign(MissionKind::Survey,
                                      {.destination = warsaw(), .via = {Position::at(45, 80)}, .stay = 8h},
                                      globe.theatre().overmind);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::ContactLost));
    const Position lastSeen = globe.theatre().humans.contacts.of(ufo)->last.position;
    globe.geo().update(20min);
    EXPECT_FALSE(globe.theatre().track(ufo).has_value());
    EXPECT_EQ(globe.theatre().humans.contacts.of(ufo)->last.position, lastSeen);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::UfoDetected));
    EXPECT_EQ(globe.theatre().humans.contacts.tracking(ufo)->id, contact);
}

TEST(Radar, FollowsAUfoOverThePoleAndTheDateLineWithoutAJump) {
    StagedGlobe globe;
    globe.theatre()
        .placeBase("Wrangel", Position::at(71.2, -179.4))
        .facilities()
        .add({{globe.rules().facilities.find("radar"), {2, 3}}});
    const CraftId ufo = globe.scoutAt(Position::at(72, 10));
    globe.theatre().find(ufo)->assign(
        MissionKind::Survey, {.destination = Position::at(70, 170), .via = {Position::at(72, -170)}, .stay = 1h},
        globe.theatre().overmind);
    globe.theatre().humans.contacts.acquire(globe.theatre().find(ufo)->flight(), globe.theatre().context());
    for (Position last = Position::at(72, 10); globe.theatre().find(ufo)->isIn(StateKind::MoveToPosition);) {
        globe.geo().update(tickLength);
        const Position now = globe.theatre().track(ufo).value().position;
        ASSERT_LT(earth::distance(std::exchange(last, now), now).value, 3);
    }
}

TEST(Dogfight, LeavesACrashSiteOnLandThatFadesInTime) {
    StagedGlobe globe(fragileScouts);
    engageAt(globe, warsaw());
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::SiteOpened, 10min));
    EXPECT_EQ(globe.theatre().sites.at(0).kind, rules::SiteKind::Crash);
    EXPECT_TRUE(globe.aircraft(1).isIn(StateKind::ReturningToBase));
    EXPECT_TRUE(globe.runUntilNotice(NoticeKind::AircraftReady, 3 * oneDay));
    EXPECT_TRUE(globe.runUntilNotice(NoticeKind::SiteClosed, 3 * oneDay));
}

TEST(Dogfight, AWingStopsFiringOnceTheUfoFalls) {
    StagedGlobe globe(
        R"(<craft id="scout" hull="100" evasion="0"/><air-weapon id="missile" damage="200" accuracy="1"/>)");
    const CraftId ufo = globe.scoutAt(warsaw());
    globe.intercept(1, ufo);
    globe.intercept(2, ufo);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::UfoDestroyed, 1h));
    EXPECT_EQ(globe.aircraft(1).flight().mounts[0].rounds, 3);
    EXPECT_EQ(globe.aircraft(1).flight().mounts[1].rounds, 4);
    EXPECT_EQ(globe.aircraft(2).flight().mounts[0].rounds, 4);
}

TEST(Dogfight, LeavesNothingAtSea) {
    StagedGlobe globe(fragileScouts);
    engageAt(globe, Position::at(50, -20));
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::UfoSank, 10min));
    EXPECT_TRUE(globe.theatre().sites.empty());
}

TEST(Dogfight, EndsEvenIfNeitherSideCanWin) {
    StagedGlobe globe(toughScouts);
    const CraftId ufo = engageAt(globe, warsaw());
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::UfoEscaped, Dogfights::longest + tickLength));
    EXPECT_TRUE(globe.aircraft(1).isIn(StateKind::ReturningToBase));
    EXPECT_FALSE(globe.theatre().find(ufo)->isIn(StateKind::Dogfighting));
}

TEST(Dogfight, EachStanceHoldsItsOwnRange) {
    StagedGlobe globe(toughScouts);
    const CraftId ufo = engageAt(globe, warsaw());
    const auto gapWhen = [&](Stance stance) {
        globe.aircraft(1).flight().stance = stance;
        globe.geo().update(150s);
        return earth::distance(globe.aircraft(1).flight().position, globe.theatre().find(ufo)->flight().position).value;
    };
    EXPECT_GT(gapWhen(Stance::StandOff), attackRange.value);
    EXPECT_EQ(globe.aircraft(1).flight().mounts[0].rounds, 1000);
    EXPECT_NEAR(gapWhen(Stance::Cautious), 31, 6);
    EXPECT_LT(gapWhen(Stance::Aggressive), 8);
}

TEST(Dogfight, HuntersShootDownAPatrolAndTheirTaskSucceeds) {
    StagedGlobe globe(
        R"(<air-weapon id="lance" damage="500" accuracy="1" range-km="80"/><task id="air-superiority" list="replace">
                         <wave duty="hunt" craft="fighter" stay-hours="8"/></task>)");
    const InvasionTask& task = globe.start("air-superiority", warsaw());
    ASSERT_TRUE(globe.runUntil([&] { return !task.ufos().empty() && task.ufos()[0].isIn(StateKind::Patrolling); }));
    globe.aircraft(3).assign(MissionKind::Patrol, {.destination = warsaw()}, globe.theatre());
    globe.home().soldiers()[0].aboard = globe.aircraft(3).id();
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::AircraftLost, 6h));
    EXPECT_EQ(globe.home().soldiers().size(), 9U);
    ASSERT_TRUE(globe.runUntilTasksEnd());
    EXPECT_EQ(globe.events(AlienEventKind::TaskSucceeded).size(), 1U);
}

TEST(StaleReferences, EveryPursuerHasAnOrderOnTheTickThatBaseGunsDestroyItsPrey) {
    StagedGlobe globe(R"(<air-weapon id="battery" damage="5000" accuracy="1"/>)");
    globe.home().facilities().add({{globe.rules().facilities.find("battery"), {1, 3}}});
    const CraftId ufo = globe.scoutAt(earth::travel(berlin(), Degrees{90}, Km{300}));
    globe.theatre().find(ufo)->assign(MissionKind::Land, {.destination = berlin(), .stay = 1h},
                                      globe.theatre().overmind);
    globe.intercept(1, ufo, {Position::at(40, 0)});
    globe.intercept(2, ufo, {Position::at(65, 10)});
    ASSERT_TRUE(globe.runUntil([&] { return globe.theatre().find(ufo) == nullptr; }, 20min, tickLength));
    for (const std::uint32_t number : {1U, 2U}) {
        EXPECT_TRUE(globe.aircraft(number).isIn(StateKind::ReturningToBase));
        EXPECT_FALSE(globe.aircraft(number).flight().orders.prey.has_value());
    }
}

TEST(StaleReferences, AnAircraftWhoseBaseFallsDivertsIfThereIsRoomAndIsOtherwiseLost) {
    StagedGlobe globe;
    HumanBase& madrid = globe.theatre().placeBase("Madrid", Position::at(40.4, -3.7));
    madrid.facilities().add({{globe.rules().facilities.find("hangar"), {0, 1}}});
    for (const std::uint32_t number : {1U, 2U}) {
        globe.aircraft(number).assign(MissionKind::Patrol, {.destination = warsaw()}, globe.theatre());
    }
    globe.geo().update(5min);
    removeBase(globe.theatre(), globe.home().id());
    EXPECT_EQ(globe.count(NoticeKind::AircraftDiverted), 1);
    EXPECT_EQ(globe.count(NoticeKind::AircraftLost), 1);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::AircraftHome, 3h));
    EXPECT_EQ(globe.aircraft(1).flight().position, Position::at(40.4, -3.7));
}

TEST(StaleReferences, AFightClosesWhenTheUfoLandsOrTheAircraftIsRedirected) {
    for (const bool lands : {true, false}) {
        StagedGlobe globe(toughScouts);
        Craft& ufo = *globe.theatre().find(engageAt(globe, warsaw()));
        if (lands) {
            ufo.assign(MissionKind::Land, {.destination = ufo.flight().position, .stay = 1h}, globe.theatre().overmind);
        } else {
            globe.aircraft(1).assign(MissionKind::Standby, {}, globe.theatre());
        }
        globe.runUntil([] { return false; }, 2 * tickLength, tickLength);
        EXPECT_TRUE(globe.theatre().dogfights.all().empty());
        EXPECT_TRUE(globe.aircraft(1).isIn(StateKind::ReturningToBase));
        EXPECT_FALSE(ufo.isIn(StateKind::Dogfighting));
    }
}

TEST(StaleReferences, ASecondTransportTurnsBackWhenTheFirstTakesTheSite) {
    StagedGlobe globe;
    globe.theatre().sites.open({.position = warsaw(),
                                .ufoType = globe.rules().craft.find("scout"),
                                .crew = 4,
                                .endsAt = globe.geo().now() + oneDay},
                               globe.theatre().context());
    const SiteId site = globe.theatre().sites.at(0).id;
    globe.home().addAircraft(Flight::fresh({Side::Human, {4}}, *globe.rules().craft.find("transport"), berlin()),
                             globe.theatre());
    for (const std::uint32_t number : {3U, 4U}) {
        globe.home().board(globe.aircraft(number), globe.geo().now(), globe.theatre().humans.armoury);
        globe.aircraft(number).assign(MissionKind::Deploy, {.destination = warsaw(), .site = site}, globe.theatre());
    }
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BattleDue));
    settleEncounter(globe.theatre(), {.won = true});
    EXPECT_FALSE(globe.theatre().encounter.has_value());
    EXPECT_TRUE(globe.aircraft(3).isIn(StateKind::ReturningToBase));
    EXPECT_TRUE(globe.aircraft(4).isIn(StateKind::ReturningToBase));
}

} // namespace lw::geoscape::air_war
