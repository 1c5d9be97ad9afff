/// Each kind of objective, what makes one fail, and what the Leader does about them.
#include "battle/opening_plans.hpp"
#include "support/battle/trials.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using test::met;
using test::Trial;

ObjectiveView mainOf(const Battle& battle) {
    return battle.view().engagement->objectives.front();
}

TEST(Objectives, EachKindIsWonWithoutClearingTheField) {
    for (const char* kind :
         {R"(kind="reach" work-s="3")", R"(kind="hold" work-s="20")", R"(kind="destroy" work-s="3")", R"(kind="carry")",
          R"(kind="escort" unit="envoy")", R"(kind="free" unit="abductee" group-size="3" work-s="3")",
          R"(kind="evacuate" unit="evacuee" group-size="3" to="edge")",
          R"(kind="escort" unit="evacuee" character="passenger" vehicle="car" to="edge")"}) {
        const BattleResult result = Trial({.main = kind}).fight();
        EXPECT_EQ(result.outcome, BattleOutcome::Won) << kind;
        EXPECT_FALSE(result.fieldHeld) << kind;
        EXPECT_EQ(result.score(), 75) << kind;
    }
}

TEST(Objectives, AnOfficerIsTakenAliveOrKilledAsAsked) {
    const BattleResult taken = Trial({.main = R"(kind="capture" unit="warden" character="sleeper")"}).fight();
    EXPECT_TRUE(met(taken, "goal"));
    EXPECT_THAT(taken.captives, testing::SizeIs(1));
    const BattleResult killed = Trial({.main = R"(kind="destroy" unit="warden" character="sleeper")"}).fight();
    EXPECT_TRUE(met(killed, "goal"));
    EXPECT_EQ(killed.aliensDead, 1);
    EXPECT_THAT(killed.slain, testing::IsEmpty()) << "the field is not held";
}

TEST(Objectives, TwoThatNameOneUnitHaveOneEach) {
    const std::string kill = R"(kind="destroy" unit="warden" character="sleeper")";
    const Trial trial({.main = kill, .side = kill});
    const Battle battle = trial.begin();
    EXPECT_NE(mainOf(battle).spots, battle.view().engagement->objectives.back().spots);
}
TEST(Objectives, TheLeaderTurnsAsideOnlyWhenToldOrWhenTheMainOneIsLost) {
    const Trial trial;
    EXPECT_FALSE(met(trial.fight(), "extra"));
    EXPECT_EQ(trial.fight({order::GoFor{"extra"}}).score(), 100);

    const BattleResult late = Trial({.main = R"(kind="reach" clock-s="2")"}).fight();
    EXPECT_EQ(late.outcome, BattleOutcome::Aborted);
    EXPECT_EQ(late.score(), 25);
}

TEST(Objectives, AThingThatIsCarriedCountsOnlyAtTheTransport) {
    const Trial trial({.main = R"(kind="carry")"});
    Battle battle = trial.begin();
    ASSERT_TRUE(test::runUntil(battle, [&] { return mainOf(battle).inHand; }));
    EXPECT_EQ(mainOf(battle).status, ObjectiveStatus::Open);
    test::runUntil(battle, [&] { return mainOf(battle).status == ObjectiveStatus::Met; });
    EXPECT_LT(distance(mainOf(battle).spots.at(0), battle.view().field->exit), 10);
}

TEST(Objectives, AliensSpoilOneThatTheyMakeFor) {
    const Trial trial({.side = R"(kind="reach" spoil-s="1")",
                       .forces = R"(<force id="f" character="wrecker" count="1" beside="extra" makes-for="extra"/>)",
                       .map = R"(<patch x="0" y="40" width="60" depth="1" feature="wall"/>)"});
    Battle battle = trial.begin();
    test::runFor(battle, 15s);
    EXPECT_EQ(battle.view().engagement->objectives.back().status, ObjectiveStatus::Failed);
    EXPECT_EQ(test::problemOf(battle.check(order::GoFor{"extra"})), OrderProblem::ObjectiveOver);
}

TEST(Objectives, TheAlarmBringsItsForcesAndEndsWhatHadToBeUnseen) {
    test::TrialParts parts{.side = R"(kind="reach" unseen="true")",
                           .forces = R"(<force id="f" unit="ashen" count="2" on="alarm" waves="2" every-s="5"/>)"};
    const BattleResult unseen = Trial(parts).fight({order::GoFor{"extra"}});
    EXPECT_TRUE(met(unseen, "extra"));
    parts.map = R"(<alien unit="ashen" x="22" y="26" count="4"/>)";
    const BattleResult found = Trial(parts).fight({order::GoFor{"extra"}});
    EXPECT_FALSE(met(found, "extra"));
    EXPECT_EQ(found.aliens, unseen.aliens + 4 + 4);
}

TEST(Objectives, AUfoThatTakesOffTakesItsCrew) {
    const BattleResult result = Trial({.main = R"(kind="destroy" clock-s="3" aliens-leave="true")"}).fight();
    EXPECT_EQ(result.outcome, BattleOutcome::Aborted);
    EXPECT_EQ(result.aliensEscaped, result.aliens);
    EXPECT_TRUE(result.aliensLeft);
}

TEST(Objectives, PeopleWhoAreLeftBehindAreLost) {
    const BattleResult result = Trial({.side = R"(kind="evacuate" unit="evacuee" group-size="3" to="edge")"}).fight();
    EXPECT_EQ(result.civiliansLost, 3);
    EXPECT_EQ(result.score(), 75 - 3);
}

TEST(Objectives, CaptivesWhoAreReachedTooLateAreLost) {
    const BattleResult result = Trial({.side = R"(kind="free" unit="abductee" group-size="3" clock-s="1")"})
                                    .fight({order::Move{{test::firstCover}, {15.5, 55.5}}});
    EXPECT_EQ(result.civilians, 3);
    EXPECT_EQ(result.civiliansLost, 3);
}
TEST(Tempos, SwiftArrivesBeforeSteadyAndSteadyBeforeQuiet) {
    const Trial trial;
    const auto timeAt = [&](Tempo tempo) {
        Battle battle = trial.begin();
        EXPECT_TRUE(battle.apply(order::SetTempo{tempo}));
        test::runUntil(battle, [&] { return mainOf(battle).status == ObjectiveStatus::Met; });
        return battle.elapsed();
    };
    EXPECT_LT(timeAt(Tempo::Swift), timeAt(Tempo::Steady));
    EXPECT_LT(timeAt(Tempo::Steady), timeAt(Tempo::Quiet));
}

TEST(Tempos, AQuietSquadIsFoundLater) {
    const auto timeToAlarm = [](Tempo tempo) {
        Duration sum{};
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Battle battle = test::anEngagement("seize-core", seed);
            EXPECT_TRUE(battle.apply(order::SetTempo{tempo}));
            while (!battle.finished() && !battle.view().engagement->alarm) {
                test::runFor(battle, 1s);
            }
            sum += battle.elapsed();
        }
        return sum;
    };
    EXPECT_GT(timeToAlarm(Tempo::Quiet), 2 * timeToAlarm(Tempo::Swift));
}

TEST(EngagementRules, ThatCouldNotBeFoughtAreRefused) {
    using testing::HasSubstr;
    const auto problemsWith = [](const test::TrialParts& parts) {
        return test::problemsOf(test::loadWithMod(Trial::modOf(parts)));
    };
    EXPECT_THAT(problemsWith({.side = R"(kind="reach" main="true")"}), HasSubstr("exactly one"));
    EXPECT_THAT(problemsWith({.main = R"(kind="free" unit="abductee" need="2")"}), HasSubstr("need"));
    EXPECT_THAT(problemsWith({.main = R"(kind="capture" unit="root")"}), HasSubstr("cannot be stunned"));
    EXPECT_THAT(problemsWith({.main = R"(kind="hold" at="facilities")"}), HasSubstr("in a base"));
    EXPECT_THAT(problemsWith({.forces = R"(<force id="f" count="1" makes-for="gaol"/>)"}), HasSubstr("goal"));
    EXPECT_THAT(problemsWith({.rules = R"(<engagement id="the-root" next="the-gate"/>)"}), HasSubstr("circle"));
}

TEST(EngagementRules, GoWithWhatAModRemovesAndNoMore) {
    const std::string spare = R"(<item id="spare" name="Spare" value="1" bulk="1" description="Spare."/>
                                 <engagement id="sabotage" only-with="item:spare"/>)";
    EXPECT_TRUE(test::mustLoad(test::loadWithMod(spare))->battle.engagements.find("sabotage"));
    const auto without = test::mustLoad(test::loadWithMod(R"(<item id="drone" remove="true"/>
                                                             <engagement id="sabotage" only-with="item:drone"/>)"));
    EXPECT_FALSE(without->battle.engagements.find("sabotage"));
    EXPECT_TRUE(without->battle.engagements.find("seize-core"));
    EXPECT_THAT(test::problemsOf(test::loadWithMod(R"(<engagement id="sabotage" only-with="item:dorne"/>)")),
                testing::HasSubstr("only-with names 'item:dorne'"));
}

TEST(ShippedEngagements, AreADozenOrMoreAndAtMostHalfHaveAClock) {
    const auto& all = test::battleRules().engagements;
    const auto timed = std::ranges::count_if(all, [](const rules::EngagementRule& each) {
        return std::ranges::any_of(each.objectives, [](const auto& objective) { return objective.clock.has_value(); });
    });
    EXPECT_GE(all.size(), 12);
    EXPECT_LE(2 * timed, all.size());
}

class EachEngagement : public testing::TestWithParam<std::string> {};

TEST_P(EachEngagement, OffersPlansThatCanBeGivenAndThatLeadToTheirObjective) {
    const Battle briefed = test::anEngagement(GetParam());
    const std::vector<OpeningPlan> plans = plansOffered(briefed.view());
    EXPECT_THAT(plans.size(), testing::AllOf(testing::Ge(6), testing::Le(18)));
    EXPECT_EQ(briefed.view().engagement->plan,
              (OpeningPlan{plans.front().zone, briefed.view().engagement->rule->mainObjective().id, Tempo::Steady}));
    for (const OpeningPlan& plan : plans) {
        Battle battle = briefed;
        for (const Order& order : ordersFor(plan)) {
            ASSERT_TRUE(test::succeeds(battle.apply(order))) << planName(plan);
        }
        EXPECT_EQ(battle.view().engagement->plan, plan);
        EXPECT_EQ(routeOf(battle.view(), test::battleRules(), plan).at(0).to->id, plan.objective);
        EXPECT_TRUE(std::ranges::none_of(battle.view().others, [](const AgentView& seen) {
            return seen.side == Faction::Aliens;
        })) << planName(plan);
        battle.tick();
        EXPECT_EQ(test::problemOf(battle.check(order::ChooseZone{plan.zone})), OrderProblem::AlreadyLanded);
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, EachEngagement, testing::ValuesIn(test::engagementIds()), test::testNameOf);

TEST(Dice, ChangeTheFightAndNotTheFieldOrTheForces) {
    BattleSetup setup = setupFor(test::battleRules(), *test::battleRules().engagements.find("secure-wreck"), {3});
    std::vector<Battle> battles;
    for (const std::uint64_t dice : {1U, 2U}) {
        setup.dice = Seed{dice};
        battles.emplace_back(test::battleRules(), setup);
    }
    EXPECT_EQ(battles[0].view().engagement->reconnaissance.patrols,
              battles[1].view().engagement->reconnaissance.patrols);
    EXPECT_EQ(mainOf(battles[0]).spots, mainOf(battles[1]).spots);
    EXPECT_NE(test::fightOut(battles[0]).size(), test::fightOut(battles[1]).size());
    EXPECT_EQ(battles[0].result().aliens, battles[1].result().aliens);
}

TEST(Reconnaissance, CountsTheRaidersWhoAreStillComingDownTheLift) {
    Battle battle = test::anEngagement("base-defence", 2);
    const Reconnaissance seen = battle.view().engagement->reconnaissance;
    test::fightOut(battle);
    EXPECT_THAT(battle.result().aliens, testing::AllOf(testing::Ge(seen.fewest), testing::Le(seen.most)));
}

TEST(TheRoot, IsShieldedFromOtherRoomsToWhichTheLeaderGoesFirst) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Battle battle = test::anEngagement("the-root", seed);
        test::runFor(battle, 2s);
        const ObjectiveView root = mainOf(battle);
        ASSERT_THAT(root.shields, testing::SizeIs(2));
        EXPECT_GT(std::min(distance(root.shields[0], root.spots[0]), distance(root.shields[1], root.spots[0])), 15);
        EXPECT_GT(distance(battle.view().plan.target.value(), root.spots[0]), 12);
    }
}
TEST(TheRoot, ChangesItsWeaponAsItIsHurt) {
    const Trial trial({.main = R"(kind="destroy" unit="root")",
                       .rules = R"(<unit id="root" summon-most="1" heals-per-second="0" shielded-by="">
                                     <stage id="thorns" summons="0"/><stage id="last-light" summons="0"/></unit>
                                   <ground-weapon id="chorus" range-m="3"/><ground-weapon id="thorns" damage="1"/>
                                   <ground-weapon id="last-light" damage="1"/>)"});
    Battle battle = trial.begin();
    const auto stages = test::allOfKind<StageBegan>(test::fightOut(battle));
    ASSERT_THAT(stages, testing::SizeIs(2));
    EXPECT_LT(stages[0].stage, stages[1].stage);
    EXPECT_EQ(battle.result().outcome, BattleOutcome::Won);
}

} // namespace
} // namespace lw::battle
