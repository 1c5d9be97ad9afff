/// Nobody stands in anybody else, and no door, corridor, stair or ladder jams.
#include "support/battle/houses.hpp"

namespace lw::battle {
namespace {

struct Crowding : testing::Test {
    Crowding() { arena.agents.reserve(32); }

    void wallWithDoor(int thickness = 1) {
        test::build(field, Feature::Wall, {25, 0}, {24 + thickness, field.side() - 1});
        test::build(field, Feature::None, {25, 20}, {24 + thickness, 20});
        field.place({25, 20}, Feature::Door);
    }

    void twoStoreys(Feature stairs) {
        test::buildRoom(field, {18, 14}, {32, 26});
        test::buildRoom(field, {18, 14, 1}, {32, 26, 1});
        field.place({25, 20}, stairs);
    }

    /// Blocks of four abreast, each member to the same place in another block.
    void sendBlock(int count, Cell from, Cell to) {
        for (int i = 0; i < count; ++i) {
            const Cell place{i / 4, i % 4};
            test::sendTo(arena, arena.soldier(from + place), to + place, Pace::Run);
            goals.emplace_back(arena.agents.back().id, to + place);
        }
    }

    /// Until everyone has stopped.
    Duration letThemGo() {
        return arena.timeUntil(
            [&] {
                bool stopped = true;
                for (const Agent& one : arena.agents) {
                    stopped = stopped && one.mind.assignment.kind == AssignmentKind::None && !one.body.step;
                    longestWait = std::max(longestWait, one.body.blockedFor);
                    for (const Agent& other : arena.agents) {
                        if (other.id < one.id && one.body.position.level == other.body.position.level) {
                            closestM = std::min(closestM, distance(one.body.position, other.body.position));
                        }
                    }
                }
                return stopped;
            },
            2min);
    }

    void expectAllThere(double withinM = 2) {
        for (const auto& [id, goal] : goals) {
            EXPECT_TRUE(withinOnLevel(arena[id].body.position, centreOf(goal), withinM)) << id.number;
        }
        EXPECT_GT(closestM, 0.5);
    }

    test::StagedField arena;
    Field& field = arena.field;
    std::vector<std::pair<AgentId, Cell>> goals;
    double closestM = 100;
    Duration longestWait{};
};

TEST_F(Crowding, SixteenFileThroughOneDoor) {
    wallWithDoor();
    sendBlock(16, {19, 18}, {29, 18});
    EXPECT_LT(letThemGo(), 18s);
    EXPECT_LT(longestWait, 10s);
    expectAllThere();
}

TEST_F(Crowding, TwoStreamsPassInOneDoor) {
    wallWithDoor();
    sendBlock(8, {21, 18}, {31, 18});
    sendBlock(8, {28, 18}, {18, 18});
    EXPECT_LT(letThemGo(), 20s);
    EXPECT_LT(longestWait, 10s);
    expectAllThere();
}

TEST_F(Crowding, TwoStreamsPassInACorridor) {
    wallWithDoor(8);
    sendBlock(8, {21, 18}, {38, 18});
    sendBlock(8, {35, 18}, {18, 18});
    EXPECT_LT(letThemGo(), 30s);
    EXPECT_LT(longestWait, 10s);
    expectAllThere();
}

TEST_F(Crowding, SixteenClimbOneFlight) {
    twoStoreys(Feature::Stairs);
    sendBlock(16, {19, 18}, {28, 18, 1});
    EXPECT_LT(letThemGo(), 36s) << "the climbs alone take 22 s";
    expectAllThere();
}

TEST_F(Crowding, TwoStreamsPassOnALadder) {
    twoStoreys(Feature::Ladder);
    sendBlock(8, {21, 18}, {29, 18, 1});
    sendBlock(8, {21, 18, 1}, {29, 18});
    EXPECT_LT(letThemGo(), 48s) << "which is what the climbs would take one after another";
    expectAllThere();
}

TEST_F(Crowding, AGroupThatIsSentToOneCellSpreadsOut) {
    for (int i = 0; i < 16; ++i) {
        test::sendTo(arena, arena.soldier({20 + i / 4, 18 + i % 4}), {32, 20}, Pace::Run);
        goals.emplace_back(arena.agents.back().id, Cell{32, 20});
    }
    EXPECT_LT(letThemGo(), 15s);
    expectAllThere(4);
}

TEST_F(Crowding, OneWhoMakesWayInACorridorGoesBack) {
    wallWithDoor(8);
    Agent& sentry = arena.soldier({29, 20});
    takeOver(arena, sentry);
    sendBlock(3, {21, 19}, {36, 19});
    EXPECT_LT(letThemGo(), 15s);
    arena.run(4s);
    expectAllThere(0.1);
    EXPECT_EQ(cellAt(sentry.body.position), (Cell{29, 20}));
}

TEST_F(Crowding, NeitherACivilianNorAnEnemyBlocksADoorForGood) {
    wallWithDoor();
    takeOver(arena, arena.add(Faction::Civilians, "civilian", {25, 20}));
    arena.dummy({26, 20});
    sendBlock(1, {21, 20}, {30, 20});
    arena.agents.back().mind.tasks[Layer::Order].intent.fire = rules::FireMode::Hold;
    EXPECT_LT(letThemGo(), 10s);
    expectAllThere(0.1);
}

TEST_F(Crowding, AHeapComesApart) {
    for (int i = 0; i < 12; ++i) {
        arena.soldier({20, 20});
    }
    arena.run(6s);
    letThemGo();
    closestM = 100;
    letThemGo();
    EXPECT_GE(closestM, 1);
}

} // namespace
} // namespace lw::battle
