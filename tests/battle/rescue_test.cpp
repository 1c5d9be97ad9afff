/// What a squad does for one who is down.
#include "battle/field/queries.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/perception.hpp"
#include "support/battle/led_field.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using testing::ElementsAre;

using testing::IsEmpty;

/// A squad that holds its ground. The casualty lies in the open, out of earshot of the others.
struct Rescue : testing::Test {
    Rescue() {
        arena.leadership.repertoire = {.holdsGround = true};
        arena.field.objective = leader.body.position;
        arena.field.exit = {100.5, 60.5};
        leader.arms.ordnance[Ordnance::Smoke] = 0;
        arena.leadership.begun = true;
        arena.leadership.plan = {.manoeuvre = Manoeuvre::Ambush, .reason = PlanReason::Ordered};
        arena.leadership.goHeld = true;
    }

    void shootDown(Duration toLive) {
        const double health = -25 + 0.3 * inSeconds(toLive);
        injure(arena, casualty, casualty.body.health - health);
    }

    /// Runs while the squad keeps hearing of these enemies, who hold their fire.
    void runWatchedBy(const std::vector<Cell>& places, Duration span) {
        std::vector<const Agent*> enemies;
        for (const Cell place : places) {
            Agent& enemy = arena.dummy(place);
            enemy.profile.visibility = 0;
            enemies.push_back(&enemy);
        }
        arena.leadUntil(
            [&] {
                for (const Agent* enemy : enemies) {
                    arena.report(*enemy);
                    learn(mate, {enemy->id, enemy->body.position, arena.now});
                }
                return false;
            },
            span);
    }

    test::LedField arena;
    Agent& leader = arena.soldierAs(Role::Leader, {10, 60});
    Agent& mate = arena.soldierAs(Role::Cover, {15, 62});
    Agent& casualty = arena.soldierAs(Role::Cover, {50, 60});
};

TEST_F(Rescue, TheNearestIsSentFromBeyondEarshot) {
    shootDown(40s);
    arena.leadFor(45s);
    EXPECT_THAT(arena.happened<RescueOrdered>(), ElementsAre(testing::FieldsAre(mate.id, casualty.id)));
    EXPECT_EQ(casualty.body.status, Status::Down);
    EXPECT_FALSE(casualty.body.bleeding);
    EXPECT_THAT(arena.happened<Dragged>(), IsEmpty());
    EXPECT_EQ(std::pair(arena.tally.downed, arena.tally.bledOut), std::pair(1, 0));
}

TEST_F(Rescue, ABlowThatDoesNotKillLeavesTimeForAMateWhoIsNear) {
    casualty.body.position = arena.memberOf(casualty).position = {30.5, 60.5};
    shootDown(1s);
    arena.leadFor(20s);
    EXPECT_EQ(casualty.body.status, Status::Down);
    EXPECT_FALSE(casualty.body.bleeding);
}

TEST_F(Rescue, UsesTheCasualtysOwnMedkit) {
    leader.arms.medkits = mate.arms.medkits = 0;
    shootDown(40s);
    arena.leadFor(20s);
    EXPECT_FALSE(casualty.body.bleeding);
    EXPECT_EQ(casualty.arms.medkits, 0);
    EXPECT_EQ(mate.arms.medkits, 0);
}

TEST_F(Rescue, NobodyIsSentWhoCouldNotArriveInTime) {
    casualty.body.position = arena.memberOf(casualty).position = {74.5, 60.5};
    shootDown(15s);
    arena.leadFor(20s);
    EXPECT_THAT(arena.happened<RescueOrdered>(), IsEmpty());
    EXPECT_EQ(casualty.body.status, Status::Dead);
    EXPECT_EQ(std::pair(arena.tally.downed, arena.tally.bledOut), std::pair(1, 1));
}

TEST_F(Rescue, UnderOneGunItWaitsUntilTimeIsShortAndThenDragsToCover) {
    test::build(arena.field, Feature::Rock, {47, 62}, {47, 64});
    shootDown(60s);
    const Spot fellAt = casualty.body.position;
    runWatchedBy({{90, 60}}, 25s);
    EXPECT_THAT(arena.happened<RescueOrdered>(), IsEmpty());
    const Agent& gun = arena.agents.back();
    arena.leadUntil(
        [&] {
            arena.report(gun);
            learn(mate, {gun.id, gun.body.position, arena.now});
            return !casualty.body.bleeding && !mate.isRescuing();
        },
        40s);
    EXPECT_EQ(casualty.body.status, Status::Down);
    EXPECT_THAT(arena.happened<Dragged>(), ElementsAre(testing::FieldsAre(mate.id, casualty.id)));
    EXPECT_GT(distance(casualty.body.position, fellAt), 2);
    EXPECT_FALSE(isExposed(arena.field, mate.body.position, gun.body.position));
    EXPECT_EQ(mate.body.carrying, AgentId{});
}

TEST_F(Rescue, NobodyIsSentIntoTheFireOfThree) {
    shootDown(30s);
    runWatchedBy({{90, 55}, {90, 60}, {90, 65}}, 35s);
    EXPECT_THAT(arena.happened<RescueOrdered>(), IsEmpty());
    EXPECT_EQ(casualty.body.status, Status::Dead);
}

TEST_F(Rescue, SmokeIsLaidFirstAndThenEvenThreeGunsDoNotStopIt) {
    arena.soldierAs(Role::Scout, {30, 60}).mind.tasking.mark = {90.5, 60.5};
    shootDown(40s);
    runWatchedBy({{90, 55}, {90, 60}, {90, 65}}, 20s);
    EXPECT_THAT(arena.happened<Exploded>(), ElementsAre(testing::Field(&Exploded::weapon, "smoke-grenade")));
    EXPECT_FALSE(casualty.body.bleeding);
    EXPECT_EQ(casualty.body.status, Status::Down);
}

TEST_F(Rescue, SomeoneElseGoesWhenThePlayerTakesTheRescuer) {
    shootDown(60s);
    arena.leadFor(2s);
    ASSERT_TRUE(mate.isRescuing());
    takeOver(arena, mate);
    arena.leadFor(25s);
    EXPECT_THAT(arena.happened<AidGiven>(), ElementsAre(testing::FieldsAre(leader.id, casualty.id)));
}

} // namespace
} // namespace lw::battle
