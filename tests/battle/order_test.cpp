#include "support/battle/battles.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using enum OrderProblem;
using test::firstBreach;
using test::firstCover;
using test::runFor;
using test::runToPhase;
using test::succeeds;

std::optional<OrderRefusal> detailsOf(const OrderVerdict& verdict) {
    return verdict ? std::nullopt : std::optional(verdict.error());
}

struct Orders : testing::Test {
    SquadMemberView soldier(AgentId id) const { return battle.view().soldiers[id.number - 1]; }
    Phase phase() const { return battle.view().plan.phase; }

    /// Runs until some soldier is shooting at an alien in sight, and returns that soldier.
    SquadMemberView aShooter() {
        std::optional<SquadMemberView> found;
        test::runUntil(battle, [&] {
            for (const ShotFired& shot : test::allOfKind<ShotFired>(battle.takeAllEvents())) {
                if (shot.weapon == "rifle" && soldier(shot.agent).target) {
                    found = soldier(shot.agent);
                }
            }
            return found.has_value();
        });
        return found.value();
    }

    Battle battle = test::aScenario("cove");
};

TEST_F(Orders, HoldFireIsObeyedBeforeTheNextShot) {
    const AgentId shooter = aShooter().figure.id;
    ASSERT_TRUE(succeeds(battle.apply(order::HoldFire{{shooter}})));
    runFor(battle, 15s);
    EXPECT_EQ(test::shotsBy(battle.takeAllEvents(), shooter), 0);
}

TEST_F(Orders, FireAtTurnsASoldierOnThatTarget) {
    const SquadMemberView shooter = aShooter();
    ASSERT_TRUE(succeeds(battle.apply(order::HoldFire{{shooter.figure.id}})));
    ASSERT_TRUE(succeeds(battle.apply(order::FireAt{{shooter.figure.id}, *shooter.target})));
    runFor(battle, 8s);
    EXPECT_GT(test::shotsBy(battle.takeAllEvents(), shooter.figure.id), 0);
}

TEST_F(Orders, AnImpossibleShotIsRefusedWithAReasonAndNotFiredLater) {
    EXPECT_EQ(test::problemOf(battle.apply(order::FireAt{{firstCover}, {9}})), EnemyNotInSight);
    const AgentId target = *aShooter().target;
    EXPECT_EQ(detailsOf(battle.apply(order::FireAt{{test::theScout}, target})),
              (OrderRefusal{OutOfRange, "Lindqvist"}));
    EXPECT_FALSE(soldier(test::theScout).takenOver);
}

TEST_F(Orders, EveryRefusalSaysWhy) {
    const Spot here = soldier(firstCover).figure.position;
    EXPECT_EQ(test::problemOf(battle.check(order::Move{{}, here})), NobodySelected);
    EXPECT_EQ(test::problemOf(battle.check(order::Move{{{9}}, here})), NotASoldier);
    EXPECT_EQ(test::problemOf(battle.check(order::Move{{firstCover}, {-1, 5}})), OffField);
    EXPECT_EQ(test::problemOf(battle.check(order::Move{{firstCover}, {5, 125}})), NoStandingRoom);
    EXPECT_EQ(detailsOf(battle.check(order::Throw{firstCover, Ordnance::Rocket, here})),
              (OrderRefusal{NoOrdnance, "Haddad", Ordnance::Rocket}));
    EXPECT_EQ(detailsOf(battle.check(order::Throw{firstCover, Ordnance::Grenade, here + Spot{40, 0}})),
              (OrderRefusal{ThrowTooFar, "Haddad", Ordnance::Grenade, 24}));
    EXPECT_EQ(detailsOf(battle.check(order::Throw{firstCover, Ordnance::Grenade, here + Spot{3, 0}})),
              (OrderRefusal{FriendInBlast, "Haddad"}));
    EXPECT_EQ(detailsOf(battle.check(order::GiveAid{firstCover, firstBreach})), (OrderRefusal{NotBleeding, "Tanaka"}));
    EXPECT_EQ(test::problemOf(battle.check(order::HandBack{{firstCover}})), NoneTakenOver);
    EXPECT_EQ(test::problemOf(battle.check(order::SayGo{})), NobodyAwaitsGo);
    EXPECT_EQ(test::problemOf(battle.check(order::ReturnToLeader{})), LeaderAlreadyDecides);
    test::fightOut(battle);
    EXPECT_EQ(test::problemOf(battle.check(order::Abort{})), BattleOver);
}

TEST_F(Orders, ASoldierMovesAtOnceStaysAndGoesBackToTheRoleWhenHandedBack) {
    const Spot spot{12.5, 96.5};
    ASSERT_TRUE(succeeds(battle.apply(order::Move{{firstCover}, spot})));
    EXPECT_EQ(soldier(firstCover).layer, Layer::Order);
    EXPECT_THAT(soldier(firstCover).path, testing::ElementsAre(spot));
    runFor(battle, 10s);
    ASSERT_TRUE(succeeds(battle.apply(order::SetPosture{{firstCover}, BodyPosture::Prone})));
    runFor(battle, 5s);
    EXPECT_LT(distance(soldier(firstCover).figure.position, spot), 1.5);
    EXPECT_EQ(soldier(firstCover).figure.stance, BodyPosture::Prone);

    ASSERT_TRUE(succeeds(battle.apply(order::HandBack{{firstCover}})));
    runFor(battle, 12s);
    EXPECT_LT(distance(soldier(firstCover).figure.position, battle.view().plan.rally), 10);
}

TEST_F(Orders, ThrownSmokeRisesWhereItWasSent) {
    const Spot spot = soldier(test::theLeader).figure.position + Spot{10, -5};
    ASSERT_TRUE(succeeds(battle.apply(order::Throw{test::theLeader, Ordnance::Smoke, spot})));
    runFor(battle, 4s);
    EXPECT_GT(battle.view().field->at(spot).smoke, 0);
}

TEST_F(Orders, AHeldGoWaitsForThePlayer) {
    ASSERT_TRUE(succeeds(battle.apply(order::HoldGo{})));
    ASSERT_TRUE(test::runUntil(battle, [&] { return battle.view().plan.awaitingGo; }));
    runFor(battle, 5s);
    EXPECT_EQ(phase(), Phase::MoveUp);
    ASSERT_TRUE(succeeds(battle.apply(order::SayGo{})));
    runFor(battle, 1s);
    EXPECT_EQ(phase(), Phase::Go);
}

TEST_F(Orders, DraggingTheBreachPointOrTheCoverLineMovesThatTeamsPosts) {
    ASSERT_TRUE(runToPhase(battle, Phase::MoveUp));
    ASSERT_TRUE(succeeds(battle.apply(order::SetBreachPoint{{84.5, 60.5}})));
    ASSERT_TRUE(succeeds(battle.apply(order::SetCoverLine{{70.5, 50.5}})));
    EXPECT_LT(distance(*soldier(firstBreach).post, {84.5, 60.5}), 4);
    EXPECT_LT(distance(*soldier(firstCover).post, {70.5, 50.5}), 8);
}

TEST_F(Orders, TheSquadWorksWithAPlayerWhoTakesARole) {
    ASSERT_TRUE(runToPhase(battle, Phase::MoveUp));
    ASSERT_TRUE(succeeds(battle.apply(order::TakeOver{{firstCover}})));
    runFor(battle, 20s);
    EXPECT_FALSE(soldier(firstCover).hasTurn);
    EXPECT_GT(test::allOfKind<TurnPassed>(battle.takeAllEvents()).size(), 4);

    ASSERT_TRUE(succeeds(battle.apply(order::SetPosture{{firstCover}, BodyPosture::Crouch})));
    ASSERT_TRUE(succeeds(battle.apply(order::Move{{firstCover}, *soldier(firstCover).post})));
    EXPECT_TRUE(runToPhase(battle, Phase::Go));
}

TEST_F(Orders, ThePlayerAsScoutIsWaitedForAndReportsByRadio) {
    ASSERT_TRUE(succeeds(battle.apply(order::HoldFire{{test::theScout}})));
    runFor(battle, 2min);
    EXPECT_EQ(phase(), Phase::Scout);
    ASSERT_TRUE(succeeds(battle.apply(order::Move{{test::theScout}, {70.5, 55.5}})));
    EXPECT_TRUE(runToPhase(battle, Phase::MoveUp));
    EXPECT_GT(distance(soldier(test::theScout).figure.position, battle.view().plan.rally), 15);
}

TEST_F(Orders, AnAbortBringsEveryoneHome) {
    runFor(battle, 15s);
    ASSERT_TRUE(succeeds(battle.apply(order::TakeOver{{firstCover}})));
    ASSERT_TRUE(succeeds(battle.apply(order::Abort{})));
    test::fightOut(battle);
    EXPECT_EQ(battle.result().outcome, BattleOutcome::Aborted);
    EXPECT_EQ(battle.result().soldiersDead(), 0);
}

TEST_F(Orders, AChosenAmbushLastsToTheTimeLimitUnlessThePlayerDelegates) {
    ASSERT_TRUE(succeeds(battle.apply(order::ChooseManoeuvre{Manoeuvre::Ambush})));
    Battle delegated = battle;
    test::fightOut(battle);
    EXPECT_EQ(battle.result().outcome, BattleOutcome::Timeout);
    EXPECT_EQ(battle.result().duration, 20min);

    ASSERT_TRUE(succeeds(delegated.apply(order::ReturnToLeader{})));
    EXPECT_TRUE(runToPhase(delegated, Phase::MoveUp));
}

} // namespace
} // namespace lw::battle
