/// The drill of room clearing, and which rooms a side searches at all.
#include "battle/true_state/stragglers.hpp"
#include "support/battle/houses.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using test::allOfKind;
using test::buildRoom;

/// The attackers start 10 m west of a room of 8 by 7 m, whose door faces them.
struct Clearing : testing::Test {
    explicit Clearing(const rules::BattleRules& rules = test::battleRules()) : arena(1, rules) {
        field.exit = {5.5, 43.5};
        field.objective = {44.5, 43.5};
        field.place(door, Feature::Door);
    }

    void bring(int count, std::string_view unit = "cover") {
        for (int i = 0; i < count; ++i) {
            arena.add(leadership.side, unit, {29 - i / 4, 41 + i % 4});
        }
    }

    /// An alien that the squad has just been told of.
    Agent& reportedAlien(Cell at, CaptureValue value = CaptureValue::Ordinary) {
        Agent& alien = arena.dummy(at);
        board().report({.id = alien.id, .position = alien.body.position, .captureValue = value});
        return alien;
    }

    Blackboard& board() { return arena.boards[leadership.side]; }

    /// Leads the attackers, who know only the outside, until `reached`. It tells how long that took.
    Duration leadUntil(auto reached) {
        if (!leadership.begun) {
            arena.briefOnTerrain({{false, false, true}});
        }
        do {
            tickState(arena);
            if (arena.now % 500ms == tickLength) {
                SquadControl control = controlOf(arena, leadership);
                lead(control);
            }
        } while (arena.now < 90s && !reached());
        return arena.now;
    }

    Duration clearAll() {
        return leadUntil([&] { return board().search.rooms().empty(); });
    }

    std::vector<const Agent*> attackersIn(RoomNumber number) const {
        std::vector<const Agent*> inside;
        for (const Agent& agent : arena.agents) {
            if (agent.side == leadership.side && field.at(agent.body.position).room == number) {
                inside.push_back(&agent);
            }
        }
        return inside;
    }

    void expectNobodyHurt() const {
        for (const Agent& agent : arena.agents) {
            EXPECT_TRUE(agent.side == Faction::Aliens || agent.body.health == agent.profile.health) << agent.id.number;
        }
    }

    test::StagedField arena;
    Field& field = arena.field;
    const RoomNumber room = buildRoom(field, {40, 40}, {47, 46});
    const Cell door{39, 43};
    Leadership leadership;
};

TEST_F(Clearing, TakesARoomThatOnlyTheLeaderIsNear) {
    for (int y = 42; y < 45; ++y) {
        arena.add(leadership.side, "cover", {5, y});
    }
    board().leader = arena.add(leadership.side, "cover", {30, 43}).id;
    EXPECT_LT(clearAll(), 90s);
}

TEST_F(Clearing, APartyStacksBesideTheDoorAndGoesByTurnsToOppositeCorners) {
    bring(4);
    for (Agent& soldier : arena.agents) {
        soldier.arms.ordnance = {};
    }
    reportedAlien({46, 43}).body.health = 1e6;
    leadUntil([&] { return !allOfKind<Stacked>(arena.events).empty(); });
    for (const SquadMember& member : board().members) {
        EXPECT_LT(distance(member.position, centreOf(door)), 4.5);
    }
    EXPECT_EQ(field[door].feature, Feature::Door) << "it is still shut";
    leadUntil([&] { return attackersIn(room).size() == 1; });
    const Duration first = arena.now;
    EXPECT_LT(leadUntil([&] { return attackersIn(room).size() == 4; }) - first, 4s);
    const auto north = [](const SquadMember& member) { return member.tasking->post.y < 42; };
    const auto south = [](const SquadMember& member) { return member.tasking->post.y > 45; };
    EXPECT_EQ(std::ranges::count_if(board().members, north), 2);
    EXPECT_EQ(std::ranges::count_if(board().members, south), 2);
}

TEST_F(Clearing, AGrenadeGoesInFirstAndHurtsNobodyInTheStack) {
    bring(4);
    const Agent& alien = arena.dummy({44, 43});
    leadUntil([&] { return !allOfKind<Exploded>(arena.events).empty(); });
    EXPECT_TRUE(attackersIn(room).empty());
    EXPECT_LT(alien.body.health, alien.profile.health);
    EXPECT_LT(clearAll(), 20s);
    expectNobodyHurt();
}

TEST_F(Clearing, NothingIsThrownAtACivilian) {
    bring(4);
    takeOver(arena, arena.add(Faction::Civilians, "civilian", {45, 41}));
    leadUntil([&] { return board().search.rooms().empty() || !attackersIn(room).empty(); });
    EXPECT_LT(arena.now, 15s);
    EXPECT_TRUE(arena.effects.missiles.empty());
    EXPECT_THAT(allOfKind<Exploded>(arena.events), testing::IsEmpty());
}

TEST_F(Clearing, NothingIsThrownAtOneWhoIsWantedAlive) {
    bring(4);
    leadership.triedCapture = true;
    reportedAlien({45, 43}, CaptureValue::Wanted);
    EXPECT_LT(leadUntil([&] { return !attackersIn(room).empty(); }), 15s);
    EXPECT_THAT(allOfKind<Exploded>(arena.events), testing::IsEmpty());
}

TEST_F(Clearing, ASecondDoorIsUsedAtTheSameMoment) {
    field.place({44, 39}, Feature::Door);
    bring(4);
    reportedAlien({46, 45});
    leadUntil([&] { return !allOfKind<WentIn>(arena.events).empty(); });
    ASSERT_EQ(allOfKind<WentIn>(arena.events).size(), 1);
    EXPECT_EQ(allOfKind<WentIn>(arena.events)[0].entries, 2);
    EXPECT_EQ(allOfKind<WentIn>(arena.events)[0].members, 4);
    EXPECT_LT(clearAll(), 30s);
    expectNobodyHurt();
}

TEST_F(Clearing, AWallIsBlownWhenTheOnlyDoorIsCovered) {
    bring(4);
    const Agent& alien = reportedAlien({46, 43});
    leadUntil([&] { return !attackersIn(room).empty(); });
    EXPECT_EQ(allOfKind<WallBlown>(arena.events).size(), 1);
    EXPECT_EQ(field[door].feature, Feature::Door);
    EXPECT_LT(clearAll(), 35s);
    EXPECT_FALSE(alien.active());
    expectNobodyHurt();
}

TEST_F(Clearing, ARoomThatCanBeSeenWholeIsCheckedWithoutGoingIn) {
    for (int y = 40; y <= 46; ++y) {
        field.place({39, y}, Feature::Window);
    }
    bring(4);
    EXPECT_LT(clearAll(), 4s);
    EXPECT_THAT(allOfKind<WentIn>(arena.events), testing::IsEmpty());
}

TEST_F(Clearing, ALookRoundTheDoorChecksAnEmptyRoomAndFindsAnEnemyInACorner) {
    const RoomNumber other = buildRoom(field, {40, 52}, {47, 58});
    buildRoom(field, {100, 100}, {104, 104});
    field.place({39, 55}, Feature::Door);
    bring(4);
    const Agent& alien = arena.dummy({40, 58});
    leadUntil([&] { return !board().search.isUnchecked(room); });
    EXPECT_THAT(allOfKind<WentIn>(arena.events), testing::IsEmpty());
    leadUntil([&] { return !allOfKind<Exploded>(arena.events).empty() || !attackersIn(other).empty(); });
    EXPECT_TRUE(attackersIn(other).empty());
    EXPECT_LT(alien.body.health, alien.profile.health);
    expectNobodyHurt();
}

TEST_F(Clearing, AHouseIsClearedStoreyByStoreyThroughWallsThatWereNotKnown) {
    const RoomNumber back = buildRoom(field, {49, 40}, {54, 46});
    const RoomNumber upstairs = buildRoom(field, {40, 40, 1}, {47, 46, 1});
    buildRoom(field, {49, 40, 1}, {54, 46, 1});
    field.place({48, 40}, Feature::Door);
    field.place({48, 46, 1}, Feature::Door);
    field.place({53, 45}, Feature::Stairs);
    bring(4);
    const Agent& alien = arena.dummy({41, 41, 1});
    leadUntil([&] { return !board().search.isUnchecked(back); });
    EXPECT_FALSE(board().search.isUnchecked(room));
    EXPECT_TRUE(board().search.isUnchecked(upstairs));
    EXPECT_LT(clearAll(), 50s);
    EXPECT_FALSE(alien.active());
}

TEST_F(Clearing, EightMakeTwoParties) {
    buildRoom(field, {40, 52}, {47, 58});
    field.place({39, 55}, Feature::Door);
    bring(8);
    leadUntil([&] { return arena.now >= 1s; });
    ASSERT_EQ(leadership.plan.parties.size(), 2);
    EXPECT_EQ(leadership.plan.parties[0].members.size(), 4);
    EXPECT_LT(clearAll(), 15s);
}

TEST_F(Clearing, AliensKnowTheDrillToo) {
    leadership.side = Faction::Aliens;
    bring(4, "ashen");
    EXPECT_LT(clearAll(), 15s);
    ASSERT_EQ(allOfKind<Stacked>(arena.events).size(), 1);
    EXPECT_EQ(allOfKind<Stacked>(arena.events)[0].side, Faction::Aliens);
}

TEST_F(Clearing, NobodyGoesInAloneWhileMatesAreNear) {
    bring(2);
    board().search.brief(field);
    const auto storm = [&](Agent& soldier) {
        soldier.mind.tasking.post = field.objective;
        soldier.mind.inbox.push_back(Signal::Breach);
    };
    storm(arena.agents[0]);
    arena.run(10s);
    EXPECT_TRUE(attackersIn(room).empty());
    EXPECT_EQ(field[door].feature, Feature::Door);
    storm(arena.agents[1]);
    arena.run(2s);
    storm(arena.agents[0]);
    arena.run(8s);
    EXPECT_EQ(attackersIn(room).size(), 2);
}

TEST_F(Clearing, OnlySuspectedRoomsAndThoseWithAnEnemyAreSearched) {
    const RoomNumber quiet = buildRoom(field, {40, 52}, {47, 58});
    field.rooms.back().suspected = false;
    board().search.brief(field);
    EXPECT_TRUE(board().search.isUnchecked(room));
    EXPECT_FALSE(board().search.isUnchecked(quiet));

    const Agent& alien = reportedAlien({44, 55});
    board().survey(field, 0s);
    board().survey(field, 5min);
    EXPECT_TRUE(board().search.isUnchecked(quiet)) << "long after the sighting has faded";
    board().report({.id = alien.id, .position = alien.body.position, .gone = true});
    EXPECT_FALSE(board().search.isUnchecked(quiet));
}

TEST_F(Clearing, DefendersDoNotSearchTheirOwnRooms) {
    leadership.repertoire.holdsGround = true;
    bring(4);
    leadUntil([&] { return arena.now >= 2s; });
    EXPECT_TRUE(board().search.rooms().empty());
}

TEST_F(Clearing, ARoomThatCannotBeReachedIsPutOff) {
    const RoomNumber attic = buildRoom(field, {40, 40, 1}, {47, 46, 1});
    bring(4);
    EXPECT_LT(leadUntil([&] { return leadership.plan.manoeuvre == Manoeuvre::Patrol; }), 20s);
    EXPECT_FALSE(board().search.isUnchecked(room));
    EXPECT_TRUE(board().search.isUnchecked(attic));
}

TEST_F(Clearing, AStragglerIsHeardAndOneThatIsCutOffSurrenders) {
    buildRoom(field, {40, 40, 1}, {47, 46, 1});
    bring(1);
    board().leader = arena.agents[0].id;
    const Agent& alien = arena.dummy({44, 43, 1});
    arena.dummy({60, 60}).body.status = Status::Dead;
    const rules::DoctrineRule& doctrine = arena.rules->alienDoctrine();
    for (const Duration now : {doctrine.callsAfter - 10s, doctrine.callsAfter}) {
        arena.now = now;
        flushOutStragglers(arena, Manoeuvre::Patrol);
        EXPECT_EQ(board().sightings().size(), now == doctrine.callsAfter ? 1 : 0);
    }
    arena.now = doctrine.cutOffAfter;
    field.place({41, 41}, Feature::Stairs);
    flushOutStragglers(arena, Manoeuvre::Patrol);
    EXPECT_TRUE(alien.active());
    field.replaceFeature({41, 41}, Feature::Rubble);
    flushOutStragglers(arena, Manoeuvre::Patrol);
    EXPECT_EQ(alien.body.status, Status::Surrendered);
}

/// A mod of 0.1.0, which knew nothing of the drill.
const rules::BattleRules& withOlderClearingPipe() {
    static const auto modded = test::mustLoad(test::loadWithMod(R"(
        <pipe id="clear-rooms" doing="strolling in" list="replace">
          <stance to="stand"/><locate place="room"/><follow-path least-s="5"/><wait least-s="0.2"/>
        </pipe>)"));
    return modded->battle;
}

struct ModdedClearing : Clearing {
    ModdedClearing() : Clearing(withOlderClearingPipe()) {}
};

TEST_F(ModdedClearing, AModsOwnPipeTakesThePartyIn) {
    bring(4);
    reportedAlien({46, 43}).body.health = 1e6;
    leadUntil([&] { return !attackersIn(room).empty(); });
    ASSERT_FALSE(attackersIn(room).empty());
    EXPECT_EQ(test::doingOf(*attackersIn(room)[0]), "strolling in");
}

} // namespace
} // namespace lw::battle
