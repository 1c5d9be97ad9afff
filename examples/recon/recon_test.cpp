#include "recon.hpp"
#include "support/geoscape/mission_table.hpp"

namespace recon {

TEST(ReconMission, GoesHomeOnLowFuel) {
    auto sortie = Sortie::of<ReconMission>().in<Photographing>();
    sortie.receives(&ICraftEvents::onFuelLow);
    EXPECT_THAT(sortie, IsIn<ReturningToBase>());
}

// Every event is tried in every state, and one that is not listed must change nothing.
TEST(ReconMission, FollowsItsTable) {
    using namespace events;
    constexpr StateKind home = StateKind::ReturningToBase;
    expectTable<ReconMission>({
        {InBase::kind, {}},
        {MoveToPosition::kind,
         {{destinationReached, Photographing::kind}, {fuelLow, home}, {damaged, home}, {homeLost, home}}},
        {Photographing::kind, {{timerFinished, home}, {fuelLow, home}, {damaged, home}, {homeLost, home}}},
        {ReturningToBase::kind, {{destinationReached, InBase::kind}}},
    });
}

TEST(ReconMission, TakesItsPicturesAndComesHome) {
    auto sortie = Sortie::of<ReconMission>();
    ASSERT_TRUE(sortie.fliesUntil(Photographing::kind));
    ASSERT_TRUE(sortie.fliesUntil(InBase::kind));
    EXPECT_TRUE(sortie.mission().accomplished());
}

TEST(ReconMission, GivesUpWhenAUfoComesNear) {
    auto sortie = Sortie::of<ReconMission>();
    ASSERT_TRUE(sortie.fliesUntil(Photographing::kind));
    sortie.sky().tracks[sortie.enemy()] = {sortie.flight().position};
    sortie.tick();
    EXPECT_THAT(sortie, IsIn<ReturningToBase>());
    EXPECT_FALSE(sortie.mission().accomplished());
}

} // namespace recon
