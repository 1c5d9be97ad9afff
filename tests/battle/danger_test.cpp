#include "battle/field/queries.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/perception.hpp"
#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using test::doingOf;
using test::StagedField;
using testing::AllOf;
using testing::Ge;
using testing::Le;

const rules::DangerRule& dangerTable(std::string_view id) {
    return *test::battleRules().dangers.find(id);
}

std::vector<int> prioritiesOf(std::string_view table) {
    std::vector<int> priorities;
    std::ranges::transform(dangerTable(table).reactions.values, std::back_inserter(priorities),
                           &rules::Reaction::priority);
    return priorities;
}

std::optional<Cause> takenFrom(DangerQueue& queue, Duration now = {}, std::string_view table = "soldier") {
    const auto alarm = queue.take(dangerTable(table), now, [](const rules::Guard&) { return true; });
    return alarm ? std::optional(alarm->cause) : std::nullopt;
}

DangerQueue queueOf(std::initializer_list<Cause> causes) {
    DangerQueue queue;
    for (const Cause cause : causes) {
        queue.raise({.cause = cause, .expires = 5s}, {});
    }
    return queue;
}

TEST(DangerTables, HoldTheDesignsPriorities) {
    EXPECT_THAT(prioritiesOf("soldier"), testing::ElementsAre(3, 4, 5, 1, 4, 1, 1, 2, 2, 6, 7, 5));
    EXPECT_THAT(prioritiesOf("civilian"), testing::ElementsAre(3, 3, 4, 5, 2, 1, 1, 1, 1, 6, 0, 0));
    EXPECT_EQ(prioritiesOf("civilian-leader"), prioritiesOf("civilian"));
}

TEST(DangerQueue, TakesTheHighestAndDropsTheRest) {
    DangerQueue queue = queueOf({Cause::Scream, Cause::Hit, Cause::EnemyNear});
    EXPECT_EQ(takenFrom(queue), Cause::Hit);
    EXPECT_EQ(takenFrom(queue), std::nullopt);
    queue = queueOf({Cause::Scream, Cause::Hit, Cause::EnemyNear});
    EXPECT_EQ(takenFrom(queue, {}, "civilian"), Cause::EnemyNear);
}

TEST(DangerQueue, PassesOverWhatHasExpired) {
    DangerQueue queue = queueOf({Cause::Hit});
    queue.raise({.cause = Cause::Scream, .expires = 7s}, {});
    EXPECT_EQ(takenFrom(queue, 6s), Cause::Scream);
}

TEST(DangerQueue, CiviliansIgnoreScreamsAndChancesToFire) {
    DangerQueue queue = queueOf({Cause::Scream, Cause::CanFire});
    EXPECT_EQ(takenFrom(queue, {}, "civilian"), std::nullopt);
}

TEST(DangerQueue, AGroupsLeaderHeedsOnlyTheFirstCause) {
    DangerQueue queue = queueOf({Cause::Fire});
    EXPECT_EQ(takenFrom(queue, {}, "civilian-leader"), Cause::Fire);
    queue.raise({.cause = Cause::Hit, .expires = 5s}, {});
    EXPECT_EQ(takenFrom(queue, {}, "civilian-leader"), std::nullopt);
}

TEST(DangerMachine, ACauseCarriesItsPlaceAndSourceAndExpiresInThreeToSevenSeconds) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        StagedField arena(seed);
        Agent& soldier = arena.soldier({20, 20});
        arena.alarm(soldier, Cause::Explosion, {30, 20}, {7});
        arena.run(tickLength);
        const DangerAlert alarm = soldier.mind.dangers.heeded().value();
        EXPECT_EQ(alarm.position, (Spot{30, 20}));
        EXPECT_EQ(alarm.source, AgentId{7});
        EXPECT_THAT(alarm.expires, AllOf(Ge(3s), Le(7s)));
    }
}

TEST(DangerMachine, ASoldierHasAReactionToEveryCause) {
    const PerEnum<Cause, std::string_view> expected{
        {"facing the enemy", "taking cover", "diving for cover", "fighting at close quarters", "hitting the ground",
         "inspecting a body", "inspecting a body", "looking round", "shooting", "getting clear of the fire",
         "frozen with fear", "firing for a fallen friend"}};
    for (const Cause cause : allOf<Cause>()) {
        StagedField arena;
        Agent& soldier = arena.soldier({20, 20});
        const Agent& alien = arena.dummy({100, 20});
        if (cause == Cause::EnemyNear || cause == Cause::CanFire || cause == Cause::FriendDown) {
            learn(soldier, {alien.id, alien.body.position});
        }
        arena.alarm(soldier, cause, {30, 20}, alien.id);
        arena.run(tickLength);
        EXPECT_EQ(doingOf(soldier), expected[cause]) << nameOf(cause);
    }
}

TEST(DangerMachine, QueuesCausesWhileItRunsAndThenLetsTheBehaviourResume) {
    StagedField arena;
    Agent& soldier = arena.soldier({20, 20});
    soldier.mind.tasking.post = {40.5, 20.5};
    soldier.mind.inbox.push_back(Signal::Rally);
    arena.run(1s);
    arena.alarm(soldier, Cause::Explosion, {20, 30}, {});
    arena.run(tickLength);
    arena.alarm(soldier, Cause::Hit, {20, 30}, {});
    arena.run(1s);
    EXPECT_EQ(doingOf(soldier), "hitting the ground");
    arena.run(1800ms);
    EXPECT_EQ(doingOf(soldier), "diving for cover");
    arena.run(15s);
    EXPECT_EQ(cellAt(soldier.body.position), (Cell{40, 20}));
}

TEST(DangerMachine, UnderFireASoldierTakesCoverAndWhenHitShiftsBeforeRising) {
    StagedField arena;
    test::build(arena.field, Feature::Barricade, {23, 17}, {23, 23});
    Agent& soldier = arena.soldier({18, 20});
    soldier.mind.tasking.mark = {60, 20};
    suppress(arena, soldier, 0.5, {60, 20}, {});
    arena.run(4s);
    const Spot ducked = soldier.body.position;
    EXPECT_EQ(coverFrom(arena.field, ducked, {60, 20}), Cover::Low);
    arena.alarm(soldier, Cause::Hit, {60, 20}, {});
    arena.run(1s);
    EXPECT_EQ(soldier.body.stance, BodyPosture::Prone);
    arena.timeUntil([&] { return soldier.body.stance != BodyPosture::Prone; });
    EXPECT_GT(distance(soldier.body.position, ducked), 0.8);
}

TEST(DangerMachine, OnCanFireASoldierHaltsForFourToEightSecondsOrUntilTheTargetFalls) {
    for (const bool falls : {false, true}) {
        StagedField arena;
        const Agent& soldier = arena.soldier({20, 20});
        Agent& alien = arena.dummy({50, 20});
        alien.body.health = 1e6;
        arena.timeUntil([&] { return doingOf(soldier) == "shooting"; });
        if (falls) {
            takeOutOfFight(arena, alien, Status::Dead);
        }
        const Duration halt = arena.timeUntil([&] { return doingOf(soldier) != "shooting"; });
        EXPECT_THAT(halt, falls ? AllOf(Ge(0ms), Le(1000ms)) : AllOf(Ge(4000ms), Le(8100ms)));
    }
}

TEST(DangerMachine, OneWhoIsBoundingOrHoldingFireDoesNotHaltToShoot) {
    StagedField arena;
    arena.memberOf(arena.soldier({20, 20})).hasTurn = true;
    arena.soldier({20, 24}).intent().fire = rules::FireMode::Hold;
    arena.dummy({50, 20}).body.health = 1e6;
    arena.run(10s);
    EXPECT_TRUE(arena.squadSees(arena.agents.back()));
    EXPECT_THAT(test::allOfKind<DangerHeeded>(arena.events),
                testing::Not(testing::Contains(testing::Field(&DangerHeeded::cause, Cause::CanFire))));
}

TEST(DangerMachine, ACharacterMayHaveNone) {
    StagedField arena;
    Agent& burr = arena.add(Faction::Aliens, "burr", {20, 20});
    arena.alarm(burr, Cause::Hit, {30, 20}, {});
    arena.run(1s);
    EXPECT_EQ(burr.mind.steering, Layer::Behaviour);
}

TEST(Layers, AnOrderOutranksDangerAndOnlyPanicOutranksAnOrder) {
    StagedField arena;
    Agent& soldier = arena.soldier({20, 20});
    takeOver(arena, soldier);
    arena.alarm(soldier, Cause::Hit, {30, 20}, {});
    arena.run(1s);
    EXPECT_EQ(soldier.mind.steering, Layer::Order);
    loseMorale(arena, soldier, 1);
    arena.run(1s);
    EXPECT_EQ(soldier.mind.steering, Layer::Panic);
    arena.run(12s);
    EXPECT_EQ(soldier.mind.steering, Layer::Order);
}

TEST(Civilians, LeadersDropSixTimesInTenAndStayPutWhileFollowersDropMoreAndMove) {
    constexpr int trials = 200;
    int leadersDown = 0;
    int followersDown = 0;
    for (std::uint64_t seed = 1; seed <= trials; ++seed) {
        StagedField arena(seed);
        Agent& leader = arena.add(Faction::Civilians, "civilian", {20, 20}, "civilian-leader");
        Agent& follower = arena.add(Faction::Civilians, "civilian", {30, 20});
        arena.alarm(leader, Cause::Fire, {60, 20}, {});
        arena.alarm(follower, Cause::Fire, {60, 20}, {});
        arena.run(1s);
        leadersDown += leader.body.stance == BodyPosture::Prone ? 1 : 0;
        followersDown += follower.body.stance == BodyPosture::Prone ? 1 : 0;
        ASSERT_EQ(leader.body.position, leader.mind.home);
        ASSERT_NE(follower.body.position, follower.mind.home);
        ASSERT_LE(distance(follower.intent().destination.value(), leader.body.position), 5);
    }
    EXPECT_NEAR(leadersDown, 0.6 * trials, 20);
    EXPECT_NEAR(followersDown, 0.85 * trials, 15);
}

TEST(Civilians, ALeaderStaysPutForAtMostSixMinutesAndThenWalksUpright) {
    StagedField arena;
    Agent& leader = arena.add(Faction::Civilians, "civilian", {40, 40}, "civilian-leader");
    arena.alarm(leader, Cause::Fire, {60, 20}, {});
    EXPECT_THAT(arena.timeUntil([&] { return leader.body.position != leader.mind.home; }, 10min),
                AllOf(Ge(1min), Le(361s)));
    EXPECT_EQ(leader.body.stance, BodyPosture::Stand);
}

/// How long a gunner stays down when shot at by someone at this range.
Duration duckFor(int rangeM, bool onGun, std::uint64_t seed) {
    StagedField arena(seed);
    Agent& gunner = arena.add(Faction::Aliens, "ashen", {20, 20}, "gunner");
    if (onGun) {
        arena.guns.push_back({arena.rules->races[0].mountedGun, gunner.body.position, {1, 0}});
        arena.boards[Faction::Aliens].gunners.resize(1);
        gunner.arms.gun = 0;
    }
    arena.run(1s);
    learn(gunner, {{9}, centreOf({20 + rangeM, 20}), arena.now});
    suppress(arena, gunner, 0.5, centreOf({20 + rangeM, 20}), {9});
    arena.run(tickLength);
    EXPECT_FALSE(gunner.arms.onGun);
    return arena.timeUntil([&] { return gunner.body.stance != BodyPosture::Prone; });
}

TEST(Gunners, DuckForLongerOnceAttackersAreClose) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        EXPECT_THAT(duckFor(33, false, seed), AllOf(Ge(2s), Le(4100ms)));
        EXPECT_THAT(duckFor(28, false, seed), AllOf(Ge(5s), Le(7100ms)));
        EXPECT_THAT(duckFor(33, true, seed), AllOf(Ge(5s), Le(7100ms)));
        EXPECT_THAT(duckFor(37, true, seed), AllOf(Ge(2s), Le(4100ms)));
    }
}

} // namespace
} // namespace lw::battle
