/// How ground is held, and who is caught unawares.
#include "battle/squad/ways_in.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/perception.hpp"
#include "support/battle/led_field.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

/// Six defend a hall from 40 to 60 each way, against an enemy from the east, where its door is.
struct Defenders : testing::Test {
    Defenders() {
        test::buildHouse(field, {40, 40}, {60, 60}, 1);
        field.place({60, 50}, Feature::Door);
        field.objective = {50.5, 50.5};
        field.exit = {100.5, 50.5};
        arena.leadership.repertoire = {.holdsGround = true};
        arena.soldierAs(Role::Leader, {44, 44});
        for (int i = 1; i < 6; ++i) {
            arena.soldierAs(Role::Cover, {44, 44 + 2 * i});
        }
    }

    std::vector<WayIn> waysIn() { return siteWaysIn(arena.control(), field.objective, field.exit, 6); }

    test::LedField arena;
    Field& field = arena.field;
    const Spot insideDoor{59.5, 50.5};
};

TEST_F(Defenders, CoverTheDoorFromCoverAndWellApart) {
    test::build(field, Feature::Crate, {52, 45}, {52, 45});
    arena.leadFor(15s);
    int behindTheCrate = 0;
    for (const Agent& soldier : arena.agents) {
        const Spot at = soldier.body.position;
        EXPECT_TRUE(field.at(at).room != 0 && lineOfFire(field, at, insideDoor));
        EXPECT_GT(distance(at, insideDoor), 4);
        EXPECT_EQ(std::ranges::count_if(arena.agents,
                                        [&](const Agent& other) { return within(other.body.position, at, 1.5); }),
                  1);
        behindTheCrate += within(at, Vec2{52.5, 45.5}, 2.5) ? 1 : 0;
    }
    EXPECT_GE(behindTheCrate, 1);
}

TEST_F(Defenders, WatchASecondDoorOnlyIfTheEnemyCanReachIt) {
    field.place({50, 60}, Feature::Door);
    const std::vector<WayIn> ways = waysIn();
    ASSERT_EQ(ways.size(), 2);
    EXPECT_EQ(ways[0].killingGround, insideDoor);
    EXPECT_EQ(ways[0].posts.size(), 4);
    EXPECT_EQ(ways[1].killingGround, (Spot{50.5, 59.5}));
    EXPECT_EQ(ways[1].posts.size(), 2);

    test::buildHouse(field, {45, 60}, {55, 68}, 1);
    field.place({50, 60}, Feature::Door);
    EXPECT_EQ(waysIn().size(), 1);
}

TEST_F(Defenders, KeepToTheirAmbushUntilTheEnemyHasLongStoppedComing) {
    test::buildHouse(field, {20, 40}, {30, 50}, 1);
    field.place({30, 45}, Feature::Door);
    field.rooms.back().suspected = true;
    const Duration quiet = arena.rules->squadDoctrine().holdQuiet;
    arena.leadFor(quiet);
    EXPECT_THAT(arena.leadership.phases, testing::ElementsAre(Phase::Ambush));
    EXPECT_TRUE(arena.leadUntil([&] { return arena.leadership.plan.manoeuvre != Manoeuvre::Ambush; }, 70s));
}

TEST(Garrisons, NeverGoSearching) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        test::LedField arena(seed);
        arena.leadership = {.side = Faction::Aliens, .repertoire = {.holdsGround = true, .breaks = true}};
        arena.field.objective = {90.5, 60.5};
        arena.field.exit = {10.5, 60.5};
        const Agent& guard = arena.add(Faction::Aliens, "ashen", {88, 60});
        arena.add(Faction::Aliens, "ashen", {88, 64});
        arena.boards[Faction::Aliens].report({arena.soldier({2, 2}).id, {20.5, 60.5}});
        arena.leadFor(150s);
        EXPECT_THAT(arena.leadership.phases, testing::ElementsAre(Phase::Ambush));
        EXPECT_LT(distance(guard.body.position, arena.field.objective), 30);
    }
}

TEST(Gunners, BeyondThreeSpreadOutOnceTheyKnowOfAnEnemy) {
    test::StagedField arena;
    const Spot gun{60.5, 60.5};
    arena.guns.push_back({arena.rules->races[0].mountedGun, gun, {1, 0}});
    arena.boards[Faction::Aliens].gunners.resize(1);
    const AgentId soldier = arena.soldier({125, 60}).id;
    for (const Cell at : {Cell{60, 60}, {59, 62}, {59, 58}, {58, 62}, {58, 58}}) {
        Agent& gunner = arena.add(Faction::Aliens, "ashen", at, "gunner");
        gunner.arms.gun = 0;
        learn(gunner, {soldier, {110.5, 60.5}, arena.now});
    }
    arena.run(15s);
    EXPECT_EQ(
        std::ranges::count_if(arena.agents, [&](const Agent& each) { return within(each.body.position, gun, 5); }), 3);
}

TEST(Gunners, ASecondTakesTheGunWhenTheFirstFalls) {
    test::StagedField arena;
    arena.guns.push_back({arena.rules->races[0].mountedGun, {60.5, 60.5}, {1, 0}});
    arena.boards[Faction::Aliens].gunners.resize(1);
    const AgentId soldier = arena.soldier({125, 60}).id;
    for (const Cell at : {Cell{60, 60}, {59, 62}, {59, 58}}) {
        Agent& gunner = arena.add(Faction::Aliens, "ashen", at, "gunner");
        gunner.arms.gun = 0;
        learn(gunner, {soldier, {110.5, 60.5}, arena.now});
    }
    for (int left = 3; left > 0; --left) {
        arena.run(4s);
        const AgentId manning = arena.boards[Faction::Aliens].gunners.front();
        ASSERT_TRUE(arena.has(manning) && arena[manning].active() && arena[manning].arms.onGun) << left;
        takeOutOfFight(arena, arena[manning], Status::Dead);
    }
}

/// From when an enemy appears close in front of someone until they fire.
Duration timeToFirstShot(Faction side, bool underOrders, bool warned) {
    test::StagedField arena;
    const bool alien = side == Faction::Aliens;
    Agent& agent = arena.add(side, alien ? "ashen" : "cover", {20, 20}, "cover");
    agent.mind.tasking.serial = underOrders ? 1 : 0;
    Agent& enemy = arena.add(alien ? Faction::Squad : Faction::Aliens, alien ? "cover" : "ashen", {120, 120});
    takeOver(arena, enemy).fire = rules::FireMode::Hold;
    if (warned) {
        learn(agent, {enemy.id, enemy.body.position, arena.now});
    }
    arena.run(39s);
    EXPECT_FALSE(agent.senses.alert);
    enemy.body.position = {23.5, 20.5};
    return arena.timeUntil([&] { return agent.arms.firedAt != longAgo; });
}

TEST(Surprise, SlowsWhoeverHadNoWarningWhateverTheirSideOrOrders) {
    for (const Faction side : {Faction::Squad, Faction::Aliens}) {
        for (const bool underOrders : {false, true}) {
            EXPECT_GE(timeToFirstShot(side, underOrders, false), 1500ms);
            EXPECT_LE(timeToFirstShot(side, underOrders, true), 1s);
        }
    }
}

TEST(AFrontalAttack, RunsAndThrowsGrenades) {
    test::LedField arena;
    arena.leadership.repertoire = {.plans = false};
    const Agent& soldier = arena.soldierAs(Role::Leader, {10, 60});
    arena[soldier.id].profile.equip({.slot = rules::Slot::Grenade, .weapon = arena.rules->weapons.find("grenade")});
    arena[soldier.id].arms.ordnance[Ordnance::Grenade] = 1;
    Agent& enemy = arena.dummy({100, 60});
    enemy.body.health = enemy.profile.health = 1e6;
    arena.report(enemy);
    arena.leadFor(6s);
    EXPECT_GT(soldier.body.speedMps(), 0.9 * soldier.profile.runMps);
    EXPECT_TRUE(arena.leadUntil([&] { return soldier.arms.ordnance[Ordnance::Grenade] == 0; }, 120s));
}

} // namespace
} // namespace lw::battle
