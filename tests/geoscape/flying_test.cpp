#include "geoscape/craft/machine/interception.hpp"
#include "support/geoscape/sortie.hpp"

namespace lw::geoscape {

using earth::Position;

TEST(InterceptMission, IgnoresLowFuelOnTheWayHome) {
    auto sortie = anInterceptor().in<ReturningToBase>();
    sortie.receives(&ICraftEvents::onFuelLow);
    EXPECT_THAT(sortie, IsIn<ReturningToBase>());
}

TEST(InterceptMission, FliesOutFightsAndIsServicedAtHome) {
    auto sortie = anInterceptor();
    EXPECT_THAT(sortie, IsIn<Intercepting>());
    ASSERT_TRUE(sortie.fliesUntil(StateKind::Dogfighting));
    sortie.flight().mounts[0].rounds = 0;
    sortie.flight().damage = 30;
    ASSERT_TRUE(sortie.fliesUntil(StateKind::InBase));

    std::vector<Service> work;
    for (int i = 0; i < 10'000 && sortie.flight().timer; ++i, sortie.tick()) {
        if (const Service service = nextJob(sortie.flight()).service; work.empty() || work.back() != service) {
            work.push_back(service);
        }
    }
    EXPECT_THAT(work, testing::ElementsAre(Service::Refuelling, Service::Rearming, Service::Repairing));
    EXPECT_EQ(sortie.flight().fuel, testAircraft().range);
    EXPECT_EQ(sortie.flight().mounts[0].rounds, 20);
    EXPECT_EQ(sortie.flight().damage, 0);
}

TEST(InterceptMission, LeadsACrossingTargetInAStraightLine) {
    auto sortie = anInterceptor();
    sortie.sky().tracks[sortie.enemy()].speed = Kmh{2500};
    const Meeting meeting = predictMeeting({}, Kmh{3600}, sortie.sky().tracks[sortie.enemy()]).value();
    ASSERT_TRUE(sortie.fliesUntil(StateKind::Dogfighting, meeting.after));
    EXPECT_NEAR(earth::bearing({}, sortie.flight().position).value, earth::bearing({}, meeting.place).value, 0.5);
}

TEST(InterceptMission, ShadowsUntilThePreyIsOverLand) {
    auto sortie = anInterceptor();
    sortie.sky().land = false;
    sortie.isReordered([](Orders& orders) { orders.engagement = Engagement::OverLand; });
    EXPECT_FALSE(sortie.fliesUntil(StateKind::Dogfighting, 1h));
    EXPECT_THAT(sortie, IsIn<Shadowing>());
    sortie.sky().land = true;
    EXPECT_TRUE(sortie.fliesUntil(StateKind::Dogfighting, 2min));
}

TEST(InterceptMission, SearchesForALostContactAndResumesTheChase) {
    auto sortie = anInterceptor();
    const auto tracks = std::exchange(sortie.sky().tracks, {});
    EXPECT_TRUE(sortie.fliesUntil(StateKind::Searching, tickLength));
    sortie.sky().tracks = tracks;
    EXPECT_TRUE(sortie.fliesUntil(StateKind::Intercepting, tickLength));
}

TEST(InterceptMission, GoesAllTheWayToALostContactBeforeItsSearchTimeRuns) {
    auto sortie = anInterceptor();
    sortie.sky().tracks.clear();
    sortie.isReordered([](Orders& orders) { orders.stay = 1min; });
    ASSERT_TRUE(sortie.fliesUntil(StateKind::ReturningToBase));
    EXPECT_NEAR(earth::distance({}, sortie.flight().position).value, 1000, 70);
}

TEST(InterceptMission, FliesADogLegBothWays) {
    const Position bend = Position::at(8, 4);
    auto sortie = anInterceptor();
    sortie.isReordered([&](Orders& orders) { orders.via = {bend}; });
    ASSERT_TRUE(sortie.fliesUntil(StateKind::Dogfighting));
    EXPECT_THAT(sortie.flight().passed, testing::ElementsAre(bend));
    sortie.receives(&ICraftEvents::onPreyGone);
    EXPECT_THAT(sortie.flight().orders.via, testing::ElementsAre(bend));
    EXPECT_TRUE(sortie.fliesUntil(StateKind::InBase));
}

TEST(InterceptMission, DisengagesWhenTold) {
    auto sortie = anInterceptor();
    ASSERT_TRUE(sortie.fliesUntil(StateKind::Dogfighting));
    sortie.flight().stance = Stance::Disengage;
    sortie.tick();
    EXPECT_THAT(sortie, IsIn<ReturningToBase>());
}

TEST(InterceptMission, StartsWithAPilotWhoWillShoot) {
    for (const Stance before : allOf<Stance>()) {
        auto sortie = anInterceptor();
        sortie.flight().stance = before;
        sortie.isReordered([](Orders& /*orders*/) {});
        EXPECT_EQ(sortie.flight().stance, before == Stance::Aggressive ? before : Stance::Cautious);
    }
}

TEST(PatrolMission, KeepsJustEnoughFuelForTheLegHomeEvenWhenDamaged) {
    for (const double damage : {0.0, 45.0, 99.0}) {
        Sortie sortie(MissionKind::Patrol);
        ASSERT_TRUE(sortie.fliesUntil(StateKind::Patrolling));
        sortie.flight().damage = damage;
        ASSERT_TRUE(sortie.fliesUntil(StateKind::InBase));
        EXPECT_GT(sortie.flight().fuel.value, 0);
        EXPECT_LE(sortie.flight().fuel.value, fuelReserve(testAircraft()).value);
    }
}

TEST(PatrolMission, ChasesWhatComesNearAndReturnsToItsStation) {
    Sortie sortie(MissionKind::Patrol);
    ASSERT_TRUE(sortie.fliesUntil(StateKind::Patrolling));
    sortie.sky().tracks[sortie.enemy()] = {earth::travel(sortie.flight().position, Degrees{0}, Km{400})};
    ASSERT_TRUE(sortie.fliesUntil(StateKind::Dogfighting));
    sortie.sky().tracks.clear();
    ASSERT_TRUE(sortie.fliesUntil(StateKind::Patrolling));
    EXPECT_NEAR(earth::distance({}, sortie.flight().position).value, 1000, 1e-6);
}

TEST(EscortMission, DefendsItsWardAndLeavesWithIt) {
    for (const auto& [mission, end] :
         {std::pair{MissionKind::Escort, StateKind::InBase}, {MissionKind::Guard, StateKind::Gone}}) {
        Sortie sortie(mission);
        sortie.sky().tracks[sortie.enemy()] = {earth::travel({}, Degrees{90}, Km{1200})};
        ASSERT_TRUE(sortie.fliesUntil(StateKind::Dogfighting));
        sortie.sky().tracks.clear();
        EXPECT_TRUE(sortie.fliesUntil(end));
    }
}

TEST(UfoMissions, AreAccomplishedOnlyByStayingTheirTime) {
    for (const MissionKind mission : {MissionKind::Survey, MissionKind::Land, MissionKind::Hunt}) {
        Sortie patient(mission);
        ASSERT_TRUE(patient.fliesUntil(StateKind::Gone));
        EXPECT_TRUE(patient.mission().accomplished());

        Sortie hurt(mission);
        hurt.fliesUntil(StateKind::Gone, 1h);
        hurt.receives(&ICraftEvents::onDamaged);
        ASSERT_TRUE(hurt.fliesUntil(StateKind::Gone));
        EXPECT_FALSE(hurt.mission().accomplished());
    }
}

TEST(Interception, FindsTheEarliestMeetingAcrossThePole) {
    const Track prey{Position::at(80, 180), Degrees{0}, Kmh{2000}};
    const Meeting meeting = predictMeeting(Position::at(60, 0), Kmh{2000}, prey).value();
    EXPECT_LT(earth::distance(meeting.place, Position::at(80, 0)).value, 25);
}

TEST(Interception, ChasesDirectlyRatherThanMeetOnTheFarSideOfTheGlobe) {
    auto sortie = anInterceptor();
    Track& prey = sortie.sky().tracks[sortie.enemy()];
    prey = {prey.position, Degrees{90}, Kmh{3700}};
    EXPECT_FALSE(predictMeeting({}, Kmh{3600}, prey).has_value());
    sortie.tick();
    EXPECT_EQ(sortie.flight().goal, prey.position);
}

} // namespace lw::geoscape
