/// Sight, shots, sound, smoke, grenades, paths and falls between the levels of a field.
#include "battle/field/paths.hpp"
#include "battle/true_state/ordnance.hpp"
#include "battle/true_state/perception.hpp"
#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

#include <utility>

namespace lw::battle {
namespace {

/// Two storeys and a flat roof, from 40 to 49 each way. The door and a window above it face west.
struct Storeys : testing::Test {
    Storeys() {
        for (int level = 0; level < 3; ++level) {
            for (int y = 40; y < 50; ++y) {
                for (int x = 40; x < 50; ++x) {
                    const bool inside = x > 40 && x < 49 && y > 40 && y < 49;
                    field.reshape({x, y, level}) = {.ground = Ground::Floor,
                                                    .feature = inside || level == 2 ? Feature::None : Feature::Wall,
                                                    .room =
                                                        static_cast<RoomNumber>(inside && level < 2 ? level + 1 : 0)};
                }
            }
        }
        field.rooms = {{{45.5, 45.5, 0}}, {{45.5, 45.5, 1}}};
        field.place({40, 45}, Feature::Door);
        field.place({40, 45, 1}, Feature::Window);
        field.place(stairs, Feature::Stairs);
    }

    Agent& sent(Cell from, Cell to) {
        Agent& soldier = arena.soldier(from);
        takeOver(arena, soldier) = {.pace = Pace::Run, .destination = centreOf(to)};
        soldier.mind.assignment = {.kind = AssignmentKind::Move};
        return soldier;
    }

    const Cell stairs{47, 42};
    const Spot atWindow{41.5, 45.5, 1};
    const Spot street{20.5, 45.5};
    test::StagedField arena;
    Field& field = arena.field;
};

TEST_F(Storeys, AWindowOverlooksTheStreetAndAWallDoesNot) {
    EXPECT_TRUE(lineOfFire(field, atWindow, street));
    EXPECT_TRUE(lineOfFire(field, street, atWindow));
    EXPECT_FALSE(lineOfFire(field, {41.5, 42.5, 1}, {20.5, 42.5}));
    EXPECT_TRUE(viewshed(field, atWindow, daySightM).has(cellAt(street)));
    EXPECT_FALSE(viewshed(field, {41.5, 42.5, 1}, daySightM).has({20, 42}));
}

TEST_F(Storeys, HeightSeesOverAWallThatHidesFromTheGround) {
    test::build(field, Feature::Wall, {34, 30}, {34, 60});
    EXPECT_FALSE(lineOfFire(field, {39.5, 45.5}, street));
    EXPECT_TRUE(lineOfFire(field, {40.5, 45.5, 2}, street));
    EXPECT_FALSE(lineOfFire(field, {48.5, 45.5, 2}, {36.5, 45.5})) << "the roof itself is in the way";
}

TEST_F(Storeys, AFloorStopsSightAndShotsButAStairwellDoesNot) {
    EXPECT_FALSE(lineOfFire(field, {44.5, 44.5, 0}, {44.5, 44.5, 1}));
    EXPECT_FALSE(lineOfFire(field, {42.5, 47.5, 1}, {47.5, 46.5, 0}));
    EXPECT_FALSE(pathOfShot(field, above(field, {44.5, 44.5, 0}, 1), above(field, {44.5, 44.5, 1}, 1)).whole);
    EXPECT_TRUE(lineOfFire(field, centreOf(stairs), centreOf(stairs + oneLevel)));
}

TEST_F(Storeys, SightIsMutualBetweenAnyTwoPlaces) {
    Random random({1}, "levels");
    const auto anywhere = [&] {
        const Cell cell{random.wholeBetween(34, 55), random.wholeBetween(34, 55), random.wholeBetween(0, 2)};
        return field.settled(centreOf(cell) + Vec2{random.between(-0.4, 0.4), random.between(-0.4, 0.4)});
    };
    int seen = 0;
    for (int i = 0; i < 2000; ++i) {
        const Spot a = anywhere();
        const Spot b = anywhere();
        ASSERT_EQ(lineOfFire(field, a, b), lineOfFire(field, b, a)) << i;
        seen += a.level != b.level && lineOfFire(field, a, b) ? 1 : 0;
    }
    EXPECT_GT(seen, 20);
}

TEST_F(Storeys, ASoldierClimbsTheStairsAndComesDownAgain) {
    Agent& soldier = sent({30, 45}, cellAt(atWindow));
    double heightM = 0;
    arena.timeUntil([&] {
        const double nowM = soldier.body.position.level * storeyM + soldier.body.riseM;
        EXPECT_NEAR(nowM, std::exchange(heightM, nowM), 0.3) << "it rises smoothly";
        return withinOnLevel(soldier.body.position, atWindow, 0.5);
    });
    EXPECT_EQ(cellAt(soldier.body.position), cellAt(atWindow));
    EXPECT_EQ(heightM, storeyM);
    const Path down = Pathfinder().find(field, cellAt(atWindow), cellAt(street)).value();
    EXPECT_THAT(down, testing::IsSupersetOf({stairs, stairs + oneLevel}));
}

TEST_F(Storeys, OneDropsOneStoreyUnhurtButNotTwoAndCannotClimbBack) {
    field.reshape({49, 45, 1}).feature = Feature::None;
    Agent& soldier = sent({48, 45, 1}, {55, 45});
    EXPECT_LT(arena.timeUntil([&] { return withinOnLevel(soldier.body.position, {55.5, 45.5}, 0.5); }), 5s);
    EXPECT_EQ(soldier.body.health, soldier.profile.health);
    EXPECT_FALSE(field.canStep({50, 45}, {49, 45, 1}));
    EXPECT_FALSE(Pathfinder().find(field, {45, 45, 2}, {55, 45}));
}

TEST_F(Storeys, SomeoneAtAWindowShootsAnEnemyInTheStreetAndNotOneOnTheFloorBelow) {
    Agent& soldier = arena.soldier(cellAt(atWindow));
    takeOver(arena, soldier);
    soldier.body.facing = soldier.body.heading = {-1, 0};
    const Agent& outside = arena.dummy({28, 45});
    const Agent& below = arena.dummy({41, 45});
    arena.timeUntil([&] { return !outside.active(); });
    ASSERT_FALSE(outside.active());
    EXPECT_EQ(below.body.health, below.profile.health);
    EXPECT_EQ(test::allOfKind<ShotFired>(arena.events).front().from.level, 1);
}

TEST_F(Storeys, AGrenadeGoesThroughAWindowOrOntoTheRoofButNotThroughAWall) {
    const Agent& thrower = arena.soldier({28, 45});
    EXPECT_EQ(checkThrow(arena, thrower, Ordnance::Grenade, atWindow), ThrowCheck::Possible);
    EXPECT_EQ(checkThrow(arena, thrower, Ordnance::Grenade, {43.5, 42.5, 2}), ThrowCheck::Possible);
    EXPECT_EQ(checkThrow(arena, thrower, Ordnance::Grenade, {44.5, 41.5, 1}), ThrowCheck::Blocked);
}

TEST_F(Storeys, SmokeRisesUpAStairwellAndNotThroughAFloor) {
    field.raiseSmoke(centreOf(stairs), 3);
    EXPECT_GT(field[stairs + oneLevel].smoke, 0);
    EXPECT_EQ((field[stairs + Cell{-1, 0, 1}].smoke), 0);
}

TEST_F(Storeys, ABlastHolesTheFloorAndWhatStoodThereFalls) {
    const Agent& alien = arena.dummy({44, 46, 1});
    field.place({44, 47, 1}, Feature::Console);
    field.blast({44.5, 46.5, 0}, 4, 170, 0, arena.random);
    arena.run(tickLength);
    EXPECT_FALSE(field.hasFloor({44, 46, 1}));
    EXPECT_EQ((field[{44, 47, 1}].feature), Feature::None);
    EXPECT_EQ((field[{44, 47}].feature), Feature::Rubble);
    EXPECT_EQ(alien.body.position.level, 0);
    EXPECT_LT(alien.body.health, alien.profile.health);
    EXPECT_TRUE((field[{44, 46}].sooty));
}

TEST_F(Storeys, AWallComesDownOnlyWhenTheGapUnderItIsWide) {
    field.breakFeature({44, 40});
    field.breakFeature({45, 40});
    EXPECT_EQ((field[{45, 40, 1}].feature), Feature::Wall);
    field.breakFeature({46, 40});
    EXPECT_EQ((field[{45, 40, 1}].feature), Feature::None);
    EXPECT_FALSE(field.hasFloor({45, 40, 1}));
}

TEST_F(Storeys, AnUpperFloorBurnsThroughButTheGroundFloorAndTheLandingDoNot) {
    for (const Cell cell : {Cell{44, 46, 1}, Cell{44, 46, 0}, stairs + oneLevel}) {
        field.ignite(cell);
    }
    arena.run(15s);
    EXPECT_FALSE(field.hasFloor({44, 46, 1}));
    EXPECT_TRUE(field.walkable({44, 46}));
    EXPECT_TRUE(field.canStep(stairs, stairs + oneLevel));
}

TEST_F(Storeys, GunfireIsHeardLessFarFromAnotherStorey) {
    const Agent& low = arena.dummy({41, 45, 0});
    const Agent& high = arena.dummy({41, 45, 1});
    const Agent& listener = arena.soldier({18, 45});
    hearGunfire(arena, low);
    hearGunfire(arena, high);
    EXPECT_NE(listener.senses.known(low.id), nullptr);
    EXPECT_EQ(listener.senses.known(high.id), nullptr);
}

} // namespace
} // namespace lw::battle
