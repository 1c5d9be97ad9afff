#include "battle/field/paths.hpp"
#include "battle/field/queries.hpp"
#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using test::build;

double clarityAcross(const Field& field, BodyPosture viewer, BodyPosture seen) {
    return clarity(field, eyeAt(field, {10.5, 10.5}, viewer), eyeAt(field, {40.5, 10.5}, seen));
}

TEST(Sight, StopsAtAWall) {
    Field field = test::bareField();
    EXPECT_EQ(clarityAcross(field, BodyPosture::Stand, BodyPosture::Stand), 1);
    build(field, Feature::Wall, {25, 10}, {25, 10});
    EXPECT_EQ(clarityAcross(field, BodyPosture::Stand, BodyPosture::Stand), 0);
}

TEST(Sight, LowCoverHidesOnlyThoseWhoLieBehindIt) {
    Field field = test::bareField();
    build(field, Feature::Rock, {39, 10}, {39, 10});
    EXPECT_EQ(clarityAcross(field, BodyPosture::Stand, BodyPosture::Crouch), 1);
    EXPECT_EQ(clarityAcross(field, BodyPosture::Stand, BodyPosture::Prone), 0);
}

TEST(Sight, StopsAtARiseInTheGround) {
    Field field = test::bareField();
    field.reshape({25, 10}).heightDm = 15;
    EXPECT_EQ(clarityAcross(field, BodyPosture::Stand, BodyPosture::Stand), 1);
    EXPECT_EQ(clarityAcross(field, BodyPosture::Crouch, BodyPosture::Crouch), 0);
}

TEST(Sight, FoliageDimsItButStopsNoShot) {
    Field field = test::bareField();
    build(field, Feature::Bush, {25, 10}, {25, 10});
    EXPECT_THAT(clarityAcross(field, BodyPosture::Crouch, BodyPosture::Crouch),
                testing::AllOf(testing::Gt(0), testing::Lt(1)));
    build(field, Feature::Bush, {25, 10}, {30, 10});
    EXPECT_EQ(clarityAcross(field, BodyPosture::Crouch, BodyPosture::Crouch), 0);
    EXPECT_EQ(reach(field, {{10.5, 10.5}, 1}, {{40.5, 10.5}, 1}), 30);
}

TEST(Sight, SmokeBlocksItUntilItClears) {
    Field field = test::bareField();
    Random random;
    field.raiseSmoke({25.5, 10.5}, 5);
    EXPECT_EQ(clarityAcross(field, BodyPosture::Stand, BodyPosture::Stand), 0);
    for (int second = 0; second < 30; ++second) {
        field.updateSmokeAndFire(random);
    }
    EXPECT_EQ(clarityAcross(field, BodyPosture::Stand, BodyPosture::Stand), 1);
}

TEST(Sight, AViewshedLeavesOutWhatIsBehindAWallOrOutOfRange) {
    Field field = test::bareField();
    build(field, Feature::Wall, {30, 15}, {30, 25});
    const CellSet seen = viewshed(field, {20.5, 20.5}, 30);
    EXPECT_TRUE(seen.has({20, 45}));
    EXPECT_FALSE(seen.has({20, 55}));
    EXPECT_FALSE(seen.has({35, 20}));
}

TEST(Blasts, BreakCoverAndWallsButNotBedrock) {
    Field field = test::bareField();
    Random random;
    build(field, Feature::Wall, {21, 20}, {21, 20});
    build(field, Feature::Barricade, {19, 20}, {19, 20});
    build(field, Feature::Cliff, {20, 21}, {20, 21});
    build(field, Feature::Wall, {20, 16}, {20, 16});
    field.blast({20.5, 20.5}, 5, 170, 0, random);
    EXPECT_EQ((field[{21, 20}].feature), Feature::Rubble);
    EXPECT_EQ((field[{19, 20}].feature), Feature::Rubble);
    EXPECT_EQ((field[{20, 21}].feature), Feature::Cliff);
    EXPECT_EQ((field[{20, 16}].feature), Feature::Wall);
}

TEST(Fires, SpreadThroughAThicketButNotAcrossBareGround) {
    Field field = test::bareField();
    Random random({3}, "fire");
    build(field, Feature::Bush, {20, 20}, {29, 29});
    build(field, Feature::Bush, {32, 25}, {32, 25});
    field.ignite({25, 25});
    for (int second = 0; second < 200; ++second) {
        field.updateSmokeAndFire(random);
    }
    int burnt = 0;
    forCellsWithin(field, {25, 25}, 8, [&](Cell cell) { burnt += field[cell].ground == Ground::Scorched ? 1 : 0; });
    EXPECT_GT(burnt, 10);
    EXPECT_EQ((field[{32, 25}].feature), Feature::Bush);
}

TEST(Paths, GoThroughTheDoorOneLegalStepAtATime) {
    Field field = test::bareField();
    build(field, Feature::Wall, {20, 0}, {20, usualField - 1});
    build(field, Feature::Door, {20, 30}, {20, 30});
    const Path path = Pathfinder().find(field, {10, 10}, {30, 10}).value();
    EXPECT_THAT(path, testing::Contains(Cell{20, 30}));
    EXPECT_EQ(path.front(), (Cell{30, 10}));
    for (std::size_t i = 1; i < path.size(); ++i) {
        EXPECT_TRUE(field.canStep(path[i], path[i - 1]));
    }
}

TEST(Paths, ThereIsNoneIntoASealedPlace) {
    Field field = test::bareField();
    build(field, Feature::Wall, {20, 0}, {20, usualField - 1});
    EXPECT_FALSE(Pathfinder().find(field, {10, 10}, {30, 10}));
}

TEST(Paths, ACarefulOneKeepsOutOfTheEnemysSight) {
    Field field = test::bareField();
    build(field, Feature::Wall, {22, 44}, {58, 44});
    const std::array threats{Spot{40.5, 10.5}};
    const CellSet seen = viewshed(field, threats[0], daySightM);
    Pathfinder pathfinder;
    const auto exposure = [&](rules::Care care) {
        const Path path = pathfinder.find(field, {20, 40}, {60, 40}, care, threats).value();
        return std::ranges::count_if(path, [&](Cell cell) { return seen.has(cell); });
    };
    EXPECT_EQ(exposure(rules::Care::Direct), 40);
    EXPECT_LT(exposure(rules::Care::Unseen), 12);
}

TEST(Queries, AHidePointPutsCoverTowardsTheThreatAndIsNotTaken) {
    Field field = test::bareField();
    build(field, Feature::Rock, {24, 20}, {24, 20});
    const Spot east{60.5, 20.5};
    EXPECT_EQ(coverFrom(field, hidePoint(field, {{20.5, 20.5}, 6}, east).value(), east), Cover::Low);
    EXPECT_EQ(hidePoint(field, {{20.5, 20.5}, 6}, {0.5, 20.5}), (Spot{25.5, 20.5}));
    EXPECT_EQ(hidePoint(field, {{20.5, 20.5}, 6, 0, {{22.5, 20.5}}}, east), std::nullopt);
}

TEST(Queries, AFiringPositionHasALineOfFireAndALaneOfItsOwn) {
    Field field = test::bareField();
    build(field, Feature::Wall, {22, 18}, {22, 22});
    const Spot target{60.5, 20.5};
    const Spot first = firingPosition(field, {{20.5, 20.5}, 6}, target).value();
    EXPECT_TRUE(lineOfFire(field, first, target));
    const Spot second = firingPosition(field, {first, 6, 0, {first}}, target).value();
    EXPECT_GE(std::abs(cross(direction(second, target), first - second)), 1);
}

TEST(Queries, TheHighestPointOfARingOverlooksItsCentre) {
    Field field = test::bareField();
    field.reshape({40, 20}).heightDm = 30;
    field.reshape({40, 60}).heightDm = 40;
    build(field, Feature::Cliff, {35, 50}, {45, 50});
    EXPECT_EQ(highestPoint(field, {{40.5, 40.5}, 22, 18}, {40.5, 40.5}, {40.5, 40.5}), (Spot{40.5, 20.5}));
}

TEST(Queries, RandomPointsLieInTheirRing) {
    const Field field = test::bareField();
    Random random;
    for (int i = 0; i < 50; ++i) {
        const double metres = distance(randomPoint(field, {{40.5, 40.5}, 10, 6}, random).value(), {40.5, 40.5});
        EXPECT_THAT(metres, testing::AllOf(testing::Ge(6), testing::Le(10)));
    }
}

TEST(Queries, AnAmbushSpotIsConcealedAndNoDeadEnd) {
    Field field = test::bareField();
    build(field, Feature::Rock, {19, 19}, {24, 21});
    build(field, Feature::None, {21, 20}, {24, 20});
    build(field, Feature::Bush, {20, 20}, {20, 20});
    build(field, Feature::Bush, {18, 20}, {18, 20});
    EXPECT_TRUE(isDeadEnd(field, {20, 20}));
    EXPECT_FALSE(isDeadEnd(field, {18, 20}));
    EXPECT_EQ(ambushSpot(field, {{20.5, 20.5}, 2.5}, {60.5, 20.5}), (Spot{18.5, 20.5}));
}

} // namespace
} // namespace lw::battle
