/// The player is handed only what the squad observed.
#include "battle/true_state/observed_effects.hpp"
#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

TEST(ObservedEvents, AreAllThatThePlayerIsHanded) {
    Battle battle = test::aScenario("cove");
    test::runFor(battle, timeLimit);
    Battle traced = battle;
    const test::BattleLog all = traced.takeAllEvents();
    const test::BattleLog handed = battle.takeEvents();
    EXPECT_EQ(std::ssize(handed), std::ranges::count_if(all, &Event::observed));
    EXPECT_LT(handed.size(), all.size());
    EXPECT_THAT(test::allOfKind<Arrived>(handed), testing::Each(testing::Field(&Arrived::side, Faction::Squad)));
    EXPECT_THAT(test::allOfKind<ShotFired>(handed), testing::Each(testing::Field(&ShotFired::hit, std::nullopt)));
}

/// A soldier, with a long wall ten metres to the east.
struct ObservedEffects : testing::Test {
    ObservedEffects() {
        arena.soldier({20, 20});
        test::build(arena.field, Feature::Wall, {30, 0}, {30, 40});
    }

    void shoot(Faction side, Spot from, Spot to) {
        arena.effects.tracers.push_back({.side = side, .from = from, .to = to, .hit = true});
    }

    test::StagedField arena;
};

TEST_F(ObservedEffects, LeaveOutWhatIsBehindAWall) {
    shoot(Faction::Aliens, {35, 10}, {35, 30});
    arena.effects.missiles.push_back({.thrower = arena.dummy({35, 10}).id, .from = {35, 10}, .to = {35, 30}});
    arena.effects.blasts = {{{}, {35, 20}, 3}, {{}, {25, 30}, 3}};
    const Effects observed = observedEffects(arena);
    EXPECT_TRUE(observed.tracers.empty());
    EXPECT_TRUE(observed.missiles.empty());
    EXPECT_THAT(observed.blasts, testing::ElementsAre(testing::Field(&Blast::centre, Spot{25, 30})));
}

TEST_F(ObservedEffects, DoNotShowWhereAHiddenShooterStands) {
    shoot(Faction::Aliens, {50, 45}, {10, 45});
    const ShotTrail trail = observedEffects(arena).tracers.at(0);
    EXPECT_LE(trail.from.x, 35);
    EXPECT_EQ(trail.to, (Spot{10, 45}));
}

TEST_F(ObservedEffects, ShowTheSquadsOwnShotButNotThatItHitSomeoneUnseen) {
    shoot(Faction::Squad, {20, 20}, {20, 90});
    const ShotTrail trail = observedEffects(arena).tracers.at(0);
    EXPECT_EQ(trail.to, (Spot{20, 90}));
    EXPECT_FALSE(trail.hit);
}

} // namespace
} // namespace lw::battle
