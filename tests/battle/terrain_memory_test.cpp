/// Each side plans on the terrain as it last saw it.
#include "battle/generation/structures.hpp"
#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

int innerObstaclesIn(const Field& field) {
    int count = 0;
    for (std::size_t i = 0; i < field.cellCount(); ++i) {
        const Tile& tile = field[field.cellOf(i)];
        // Stairs can be guessed from outside.
        count += tile.room != 0 && tile.feature != Feature::None && !field.hasStairs(field.cellOf(i)) ? 1 : 0;
    }
    return count;
}

/// A building of four rooms that the aliens know and the squad does not.
struct TerrainMemories : testing::Test {
    TerrainMemories() {
        raiseBuilding(arena.field, building, Feature::Hull, arena.random);
        arena.briefOnTerrain({{false, true, true}});
    }

    const Field& knownTo(Faction side) const { return arena.memories[side].field(); }

    /// Unlike `StagedField::run`, it tells nobody anything.
    void pass(Duration span) {
        for (const Duration end = arena.now + span; arena.now < end;) {
            tickState(arena);
        }
    }

    const Plot building{{40, 40}, {60, 60}};
    test::StagedField arena;
};

TEST_F(TerrainMemories, AttackersKnowTheOuterWallsAndDefendersEverything) {
    int hidden = 0;
    forCellsOf(arena.field, building, [&](Cell cell) {
        const Feature real = arena.field[cell].feature;
        const bool inside = building.grown(-1).holds(cell);
        EXPECT_EQ(knownTo(Faction::Squad)[cell].feature, inside ? Feature::None : real);
        EXPECT_EQ(knownTo(Faction::Aliens)[cell].feature, real);
        hidden += inside && real == Feature::Hull ? 1 : 0;
    });
    EXPECT_GT(hidden, 20);
}

TEST_F(TerrainMemories, StandingOutsideTeachesNothingOfTheInside) {
    arena.soldier({39, 45});
    pass(5s);
    forCellsOf(arena.field, building.grown(-1),
               [&](Cell cell) { EXPECT_EQ(knownTo(Faction::Squad)[cell].feature, Feature::None); });
}

TEST_F(TerrainMemories, ASoldierFindsTheWayIntoEveryRoomPastWallsThatNobodyKnewOf) {
    Agent& soldier = arena.soldier({30, 50});
    for (const Room& room : arena.field.rooms) {
        takeOver(arena, soldier) = {.pace = Pace::Run, .destination = room.centre};
        soldier.mind.assignment = {.kind = AssignmentKind::Move};
        pass(40s);
        EXPECT_LT(distance(soldier.body.position, room.centre), 1);
    }
    EXPECT_GT(innerObstaclesIn(knownTo(Faction::Squad)), innerObstaclesIn(arena.field) * 3 / 4);
}

TEST_F(TerrainMemories, DamageAndOpenDoorsAreKnownOnlyToASideThatSeesThem) {
    const Cell hole{40, 44};
    const Cell door{40, 46};
    arena.field.reshape(door).feature = Feature::Door;
    arena.field.reshape(hole).feature = Feature::Hull;
    arena.briefOnTerrain();
    arena.field.reshape(door).feature = Feature::OpenDoor;
    arena.field.reshape(hole).feature = Feature::Rubble;
    arena.soldier({20, 45});
    arena.dummy({100, 100});
    pass(2s);
    EXPECT_EQ(knownTo(Faction::Squad)[hole].feature, Feature::Rubble);
    EXPECT_EQ(knownTo(Faction::Squad)[door].feature, Feature::OpenDoor);
    EXPECT_EQ(knownTo(Faction::Aliens)[hole].feature, Feature::Hull);
    EXPECT_EQ(knownTo(Faction::Aliens)[door].feature, Feature::Door);
}

TEST(KnownTerrain, TheViewShowsAnInteriorOnlyOnceItIsSeenUnlessItIsTheSquadsOwn) {
    Battle raid(test::battleRules(), setupFor(test::battleRules(), rules::SiteKind::Terror, {1}));
    EXPECT_EQ(innerObstaclesIn(*raid.view().field), 0);
    test::fightOut(raid);
    EXPECT_GT(innerObstaclesIn(*raid.view().field), 0);

    const Battle defence(test::battleRules(), setupFor(test::battleRules(), rules::SiteKind::Base, {1}));
    EXPECT_GT(innerObstaclesIn(*defence.view().field), 0);
}

TEST(KnownTerrain, ARefusalDoesNotGiveAwayAnUnseenWall) {
    const Battle battle(test::battleRules(), setupFor(test::battleRules(), rules::SiteKind::Outpost, {1}));
    const Cell middle = cellAt(battle.view().plan.objective);
    forCellsOf(*battle.view().field, Plot{middle, middle}.grown(3), [&](Cell cell) {
        EXPECT_TRUE(test::succeeds(battle.check(order::Move{{test::firstCover}, centreOf(cell)})));
    });
}

} // namespace
} // namespace lw::battle
