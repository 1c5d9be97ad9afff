#include "battle/true_state/harm.hpp"
#include "battle/true_state/ordnance.hpp"
#include "support/battle/houses.hpp"
#include "support/results.hpp"

namespace lw::battle {
namespace {

using test::build;
using test::sendTo;
using test::StagedField;

/// A soldier's hits in two minutes on a target that cannot die.
int hitsOn(BodyPosture stance, Feature cover) {
    StagedField arena;
    const Agent& soldier = arena.soldier({20, 20});
    Agent& alien = arena.dummy({45, 20}, "husk");
    alien.intent().stance = stance;
    build(arena.field, cover, {44, 18}, {44, 22});
    arena[soldier.id].arms.ordnance = {};
    arena.timeUntil(
        [&] {
            alien.body.health = 1000;
            return false;
        },
        2min);
    return soldier.arms.hits;
}

TEST(Shots, StrikeCoverSoThatThoseBehindItAreHitFarLess) {
    EXPECT_GT(hitsOn(BodyPosture::Crouch, Feature::None), 2 * hitsOn(BodyPosture::Crouch, Feature::Barricade));
    EXPECT_GT(hitsOn(BodyPosture::Crouch, Feature::Barricade), 0);
    EXPECT_EQ(hitsOn(BodyPosture::Prone, Feature::Barricade), 0);
}

TEST(Shots, ThatMissNarrowlySuppress) {
    StagedField arena;
    build(arena.field, Feature::Barricade, {44, 18}, {44, 22});
    arena.soldier({20, 20}).intent().fire = rules::FireMode::Suppress;
    Agent& alien = arena.dummy({45, 20});
    arena.timeUntil([&] { return arena.squadSees(alien); });
    alien.intent().stance = BodyPosture::Prone;
    arena.agents.front().arms.ordnance = {};
    arena.run(8s);
    EXPECT_EQ(alien.body.health, alien.profile.health);
    EXPECT_GT(alien.body.suppression, 0.3);
}

TEST(Shots, HitAnEnemyOnTheVerySameSpot) {
    StagedField arena;
    const Agent& soldier = arena.soldier({20, 20});
    Agent& alien = arena.dummy({20, 20});
    alien.intent().stance = BodyPosture::Prone;
    arena.timeUntil([&] {
        alien.body.position = soldier.body.position;
        return !alien.active();
    });
    EXPECT_EQ(alien.body.status, Status::Dead);
}

TEST(Shots, AreHeldWhileAFriendIsInTheWay) {
    StagedField arena;
    const Agent& soldier = arena.soldier({20, 20});
    takeOver(arena, arena.soldier({30, 20})).fire = rules::FireMode::Hold;
    arena.dummy({50, 20});
    arena.run(15s);
    EXPECT_NE(soldier.arms.target, AgentId{});
    EXPECT_EQ(test::shotsBy(arena.events, soldier.id), 0);
}

TEST(Ordnance, IsNotUsedWhereItWouldCatchAFriend) {
    StagedField arena;
    const Agent& breach = arena.soldier({20, 20}, "breach");
    EXPECT_EQ(checkThrow(arena, breach, Ordnance::Rocket, {40, 20}), ThrowCheck::Possible);
    EXPECT_EQ(checkThrow(arena, breach, Ordnance::Grenade, {23, 20}), ThrowCheck::FriendInBlast);
    arena.add(Faction::Civilians, "civilian", {42, 23});
    for (const Ordnance ordnance : {Ordnance::Rocket, Ordnance::Grenade}) {
        EXPECT_EQ(checkThrow(arena, breach, ordnance, {40, 20}), ThrowCheck::FriendInBlast);
    }
}

TEST(Ordnance, AGrenadeClearsLowCoverButNotACliff) {
    StagedField arena;
    Agent& breach = arena.soldier({20, 20}, "breach");
    Agent& alien = arena.dummy({35, 20});
    alien.intent().stance = BodyPosture::Prone;
    build(arena.field, Feature::Barricade, {31, 15}, {31, 25});
    launch(arena, breach, Ordnance::Grenade, alien.body.position);
    arena.run(3s);
    EXPECT_LT(alien.body.health, alien.profile.health);
    build(arena.field, Feature::Cliff, {28, 15}, {28, 25});
    EXPECT_EQ(checkThrow(arena, breach, Ordnance::Grenade, {35, 20}), ThrowCheck::Blocked);
}

TEST(Wounds, ASoldierWhoIsDownBleedsToDeathUnlessAMateGivesFirstAid) {
    for (const bool helped : {false, true}) {
        StagedField arena;
        Agent& casualty = arena.soldier({20, 20});
        arena.soldier({helped ? 30 : 100, 20});
        wound(arena, casualty, 110, {60, 20}, arena.dummy({120, 120}));
        EXPECT_EQ(casualty.body.status, Status::Down);
        arena.run(90s);
        EXPECT_EQ(casualty.body.status, helped ? Status::Down : Status::Dead);
    }
}

TEST(Stunning, TakesAnAlienAlive) {
    StagedField arena;
    Agent& soldier = arena.soldier({20, 20});
    const Agent& alien = arena.dummy({30, 20});
    takeOver(arena, soldier).fire = rules::FireMode::Hold;
    arena.run(2s);
    soldier.mind.assignment = {.kind = AssignmentKind::Stun, .subject = alien.id};
    arena.run(10s);
    EXPECT_EQ(alien.body.status, Status::Stunned);
}

TEST(Morale, ABrokenAlienSurrendersIfItIsCorneredAndOtherwiseFlees) {
    for (const bool cornered : {false, true}) {
        StagedField arena;
        Agent& alien = arena.add(Faction::Aliens, "ashen", {20, 20});
        if (cornered) {
            takeOver(arena, arena.soldier({31, 20})).fire = rules::FireMode::Hold;
            arena.timeUntil([&] { return alien.senses.alert; });
        }
        alien.mind.inbox.push_back(Signal::Abort);
        arena.run(20s);
        EXPECT_EQ(alien.body.status, cornered ? Status::Surrendered : Status::Escaped);
    }
}

TEST(Movement, AMateInADoorwayDelaysButTheOrderIsKept) {
    StagedField arena;
    build(arena.field, Feature::Wall, {25, 0}, {25, usualField - 1});
    build(arena.field, Feature::OpenDoor, {25, 20}, {25, 20});
    Agent& walker = arena.soldier({20, 20});
    arena.soldier({25, 20});
    sendTo(arena, walker, {30, 20});
    EXPECT_LT(arena.timeUntil([&] { return walker.body.blockedFor > Duration{}; }), 5s);
    arena.run(8s);
    EXPECT_EQ(cellAt(walker.body.position), (Cell{30, 20}));
}

TEST(Movement, AnUnreachablePostIsGivenUpForAnotherPlan) {
    StagedField arena;
    build(arena.field, Feature::Cliff, {25, 0}, {25, usualField - 1});
    Agent& soldier = arena.soldier({20, 20});
    soldier.mind.tasking.post = {40.5, 20.5};
    soldier.mind.inbox.push_back(Signal::Breach);
    arena.run(2s);
    EXPECT_EQ(soldier.mind.state, "at-objective");
    EXPECT_EQ(soldier.mind.enteredBy, Signal::Failed);
}

TEST(Movement, ThoseWhoStopOnTopOfEachOtherShuffleApart) {
    StagedField arena;
    const Agent& one = arena.soldier({20, 20});
    const Agent& other = arena.soldier({20, 20});
    arena.run(2s);
    EXPECT_GT(distance(one.body.position, other.body.position), 0.7);
}

TEST(Movement, NoTwoTakeOneSpot) {
    StagedField arena;
    for (int i = 0; i < 5; ++i) {
        Agent& soldier = arena.soldier({20, 20 + i});
        soldier.mind.tasking.post = {40.5, 20.5};
        soldier.mind.inbox.push_back(Signal::Rally);
    }
    arena.run(15s);
    for (const Agent& one : arena.agents) {
        EXPECT_LT(distance(one.body.position, {40.5, 20.5}), 3);
        for (const Agent& other : arena.agents) {
            EXPECT_TRUE(one.id == other.id || !within(one.body.position, other.body.position, 1));
        }
    }
}

TEST(Races, ACantorBreaksNerveOnlyWhileItSeesItsVictim) {
    for (const bool smoke : {false, true}) {
        StagedField arena;
        takeOver(arena, arena.soldier({20, 20})).fire = rules::FireMode::Hold;
        arena.dummy({45, 20}, "cantor").intent().fire = rules::FireMode::AtWill;
        arena.timeUntil(
            [&] {
                arena.field.raiseSmoke({32, 20}, smoke ? 5 : 0.1);
                return false;
            },
            25s);
        EXPECT_EQ(test::allOfKind<Panicked>(arena.events).empty(), smoke);
    }
}

TEST(Races, ABurrRunsDownItsVictimAndTurnsIt) {
    StagedField arena;
    arena.add(Faction::Aliens, "burr", {20, 20});
    Agent& victim = arena.soldier({30, 20});
    takeOver(arena, victim).fire = rules::FireMode::Hold;
    arena.timeUntil([&] { return !victim.active(); });
    EXPECT_EQ(victim.body.status, Status::Dead);
    ASSERT_EQ(arena.arrivals.size(), 1);
    EXPECT_EQ(arena.arrivals[0].unit->id, "husk");
}

TEST(Races, ABulwarkIsArmouredOnlyInFront) {
    StagedField arena;
    Agent& soldier = arena.soldier({20, 20});
    Agent& bulwark = arena.dummy({40, 20}, "bulwark");
    wound(arena, bulwark, 28, {20, 20}, soldier);
    const double fromTheFront = bulwark.profile.health - bulwark.body.health;
    wound(arena, bulwark, 28, {60, 20}, soldier);
    EXPECT_GT(bulwark.profile.health - bulwark.body.health - fromTheFront, 4 * fromTheFront);
}

TEST(Races, AKnitHealsAndAVeilIsSlowToBeSeen) {
    StagedField arena;
    takeOver(arena, arena.soldier({20, 20})).fire = rules::FireMode::Hold;
    Agent& knit = arena.dummy({50, 18}, "knit");
    const Agent& veil = arena.dummy({50, 22}, "veil");
    knit.body.health = 10;
    arena.run(10s);
    EXPECT_GT(knit.body.health, 30);
    EXPECT_TRUE(arena.squadSees(knit));
    EXPECT_FALSE(arena.squadSees(veil));
}

TEST(AHit, HurtsMostThoseWhoComeOnUpright) {
    const auto harmTo = [](BodyPosture stance, Cell goal) {
        test::StagedField arena;
        Agent& soldier = arena.soldier({30, 20});
        Agent& alien = arena.dummy({60, 20});
        test::sendTo(arena, soldier, goal);
        soldier.intent().stance = stance;
        soldier.intent().fire = rules::FireMode::Hold;
        arena.run(2s);
        soldier.intent().fire = rules::FireMode::AtWill;
        wound(arena, soldier, 20, alien.body.position, alien, 1);
        return soldier.profile.health - soldier.body.health;
    };
    const double still = harmTo(BodyPosture::Stand, {30, 20});
    EXPECT_GT(harmTo(BodyPosture::Stand, {50, 20}), 2 * still);
    EXPECT_EQ(harmTo(BodyPosture::Crouch, {50, 20}), still);
    EXPECT_EQ(harmTo(BodyPosture::Stand, {10, 20}), still);
}

} // namespace
} // namespace lw::battle
