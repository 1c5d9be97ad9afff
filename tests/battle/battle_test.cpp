#include "support/battle/battles.hpp"
#include "support/results.hpp"

namespace lw::battle {
namespace {

using rules::SiteKind;

/// How many of the first few seeds of a scenario are won, with the player's orders given at the start.
int winsOf(std::string_view scenario, Tactic tactic, const std::vector<Order>& orders = {}) {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 9; ++seed) {
        Battle battle(test::battleRules(), test::scenarioSetup(scenario, seed, tactic));
        for (const Order& order : orders) {
            EXPECT_TRUE(test::succeeds(battle.apply(order)));
        }
        test::fightOut(battle);
        wins += battle.result().outcome == BattleOutcome::Won ? 1 : 0;
    }
    return wins;
}

TEST(Battles, EndAtEveryKindOfSiteWithAResultThatAgreesWithTheTrace) {
    std::uint64_t seed = 0;
    for (const SiteKind site : allOf<SiteKind>()) {
        for (const bool night : {false, true}) {
            BattleSetup setup = setupFor(test::battleRules(), site, {++seed});
            setup.night = night;
            Battle battle(test::battleRules(), setup);
            const test::BattleLog trace = test::fightOut(battle);
            const BattleResult result = battle.result();
            EXPECT_NE(result.outcome, BattleOutcome::Timeout) << nameOf(site);
            EXPECT_EQ(result.phases, test::squadPhases(trace));
            EXPECT_EQ(result.aliensDead,
                      std::ranges::count_if(test::allOfKind<StatusChanged>(trace), [](const auto& changed) {
                          return changed.side == Faction::Aliens && changed.status == Status::Dead;
                      }));
            const int accountedFor =
                result.aliensDead + result.aliensEscaped + static_cast<int>(result.captives.size());
            EXPECT_EQ(accountedFor == result.aliens, result.outcome == BattleOutcome::Won);
            EXPECT_EQ(result.soldiers.back().tag, setup.squad.back().tag);
            EXPECT_EQ(result.civilians > 0, site == SiteKind::Terror);
        }
    }
}

TEST(Battles, EndWhateverTheSquadIsMadeOf) {
    const auto squadOf = [](std::size_t count, Role role) { return std::vector<SoldierSetup>(count, {.role = role}); };
    for (const auto& squad : {squadOf(0, Role::Cover), squadOf(1, Role::Scout), squadOf(5, Role::Leader),
                              squadOf(5, Role::Scout), squadOf(5, Role::Breach), squadOf(40, Role::Cover)}) {
        BattleSetup setup = setupFor(test::battleRules(), SiteKind::Crash, {1});
        setup.squad = squad;
        Battle battle(test::battleRules(), setup);
        test::fightOut(battle);
        EXPECT_NE(battle.result().outcome, BattleOutcome::Timeout) << squad.size();
        EXPECT_EQ(battle.result().soldiers.size(), std::min<std::size_t>(squad.size(), mostSoldiers));
    }
}

TEST(Battles, TheEndTestCountsPendingArrivals) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(
        <scenario id="late" name="Late" site="crash" biome="steppe" race="ashen" briefing="They are late.">
          <map start-x="20" start-y="64" rally-x="28" rally-y="64" objective-x="90" objective-y="64">
            <alien unit="ashen" x="120" y="64" after-s="10"/>
          </map>
        </scenario>)"));
    Battle battle(modded->battle, test::scenarioSetup("late", 1, Tactic::Auto, modded->battle));
    test::runFor(battle, 11s);
    EXPECT_FALSE(battle.finished());
    test::fightOut(battle);
    EXPECT_EQ(battle.result().aliens, 1);
}

TEST(Battles, NobodyHuntsTheLastAlien) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(
        <scenario id="straggler" name="Straggler" site="crash" biome="steppe" race="ashen" briefing="One hides.">
          <map start-x="20" start-y="64" rally-x="28" rally-y="64" objective-x="80" objective-y="64">
            <alien unit="ashen" x="80" y="64"/>
            <alien unit="ashen" character="keeper" x="126" y="2"/>
          </map>
        </scenario>)"));
    Battle battle(modded->battle, test::scenarioSetup("straggler", 1, Tactic::Frontal, modded->battle));
    test::fightOut(battle);
    EXPECT_EQ(battle.result().outcome, BattleOutcome::Won);
    EXPECT_EQ(battle.result().aliensEscaped, 1);
}

TEST(Battles, TheViewShowsNoAlienUntilASoldierSeesIt) {
    Battle battle = test::aScenario("cove");
    test::runFor(battle, 5s);
    BattleView view = battle.view();
    EXPECT_TRUE(view.others.empty() && view.lastKnown.empty() && view.guns.empty());
    EXPECT_THAT(view.roomsSeen, testing::Each(false));
    EXPECT_FALSE(cellsInSight(view).has({83, 41}));
    for (const Event& event : battle.takeAllEvents()) {
        const auto* arrived = std::get_if<Arrived>(&event.what);
        EXPECT_TRUE(arrived == nullptr || event.observed == (arrived->side == Faction::Squad));
    }

    ASSERT_TRUE(test::runUntil(battle, [&] { return !battle.view().others.empty(); }));
    const Spot seenAt = battle.view().others.front().position;
    EXPECT_TRUE(cellsInSight(battle.view()).has(cellAt(seenAt)));
    ASSERT_TRUE(test::runToPhase(battle, Phase::MoveUp));
    view = battle.view();
    EXPECT_FALSE(view.lastKnown.empty());
    EXPECT_TRUE(view.plan.coverLine && view.plan.breachPoint);
}

TEST(Leaders, ChooseEachManoeuvreAsThingsChangeAndSoDoTheAliens) {
    std::vector<Manoeuvre> squad;
    std::vector<Manoeuvre> aliens;
    for (const SiteKind site : {SiteKind::Landing, SiteKind::Terror, SiteKind::Base}) {
        for (const auto& began : test::allOfKind<PhaseBegan>(test::traceOf(setupFor(test::battleRules(), site, {2})))) {
            (began.side == Faction::Squad ? squad : aliens).push_back(began.manoeuvre);
        }
    }
    using enum Manoeuvre;
    EXPECT_THAT(squad, testing::IsSupersetOf({Assault, Patrol, Ambush, Raid, ClearRooms}));
    EXPECT_THAT(aliens, testing::IsSupersetOf({Patrol, Ambush, Raid, ClearRooms}));
}

TEST(Leaders, WhoTakeCommandOfAFrontalAttackGoOnAdvancing) {
    int heirs = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Battle battle(test::battleRules(), test::scenarioSetup("cove", seed, Tactic::Frontal));
        const auto promoted = [&] { return !test::allOfKind<RoleTaken>(battle.takeAllEvents()).empty(); };
        while (test::runUntil(battle, promoted)) {
            ++heirs;
            // With two deaths so close together, it is the second heir who counts.
            for (Duration since = battle.elapsed(); !battle.finished() && battle.elapsed() - since < 2s;) {
                battle.tick();
                since = promoted() ? battle.elapsed() : since;
            }
            // Half of a squad that withdraws fights on for a moment, to cover the rest.
            const bool withdraws = battle.view().plan.phase == Phase::Withdraw;
            for (const SquadMemberView& soldier : battle.view().soldiers) {
                EXPECT_TRUE(battle.finished() || soldier.figure.status != Status::Active ||
                            soldier.state->id == "advancing" || (withdraws && soldier.state->id == "withdrawing"))
                    << soldier.name << " is " << soldier.state->id << " on seed " << seed;
            }
        }
    }
    EXPECT_GE(heirs, 3);
}

TEST(Scenarios, EachOpensWithTheManoeuvreThatItShowsOff) {
    for (const auto& [id, phase] : {std::pair{"cove", Phase::Rally},
                                    {"long-grass", Phase::Patrol},
                                    {"the-pass", Phase::Ambush},
                                    {"cold-camp", Phase::Raid},
                                    {"the-sanatorium", Phase::ClearRooms}}) {
        const test::BattleLog trace = test::traceOf(test::scenarioSetup(id, 1));
        EXPECT_EQ(test::squadPhases(trace).front(), phase) << id;
        EXPECT_NE(std::get<Ended>(trace.back().what).outcome, BattleOutcome::Timeout) << id;
    }
}

TEST(Scenarios, APatrolKeepsFormationWithItsLeader) {
    Battle battle = test::aScenario("long-grass");
    test::runFor(battle, 15s);
    const BattleView view = battle.view();
    const Spot leader = view.soldiers.front().figure.position;
    EXPECT_GT(distance(leader, view.field->exit), 18);
    for (const SquadMemberView& soldier : std::span(view.soldiers).subspan(1)) {
        EXPECT_LT(soldier.figure.position.x, leader.x);
        EXPECT_LT(distance(soldier.figure.position, leader), 22);
    }
}

TEST(Scenarios, TheCoveFallsToTheAssaultMoreOftenThanNotAndToAFrontalAttackLess) {
    EXPECT_GE(winsOf("cove", Tactic::Assault), 5);
    EXPECT_LE(winsOf("cove", Tactic::Frontal), 4);
    EXPECT_THAT(
        test::squadPhases(test::traceOf(test::scenarioSetup("cove", 1, Tactic::Frontal))),
        testing::AnyOf(testing::ElementsAre(Phase::Advance), testing::ElementsAre(Phase::Advance, Phase::Withdraw)));
}

TEST(Scenarios, TheFordIsLostByTheLeaderAloneAndWonWithTwoOrders) {
    EXPECT_LE(winsOf("the-ford", Tactic::Auto), 4);
    EXPECT_GE(winsOf("the-ford", Tactic::Auto,
                     {order::ChooseManoeuvre{Manoeuvre::Ambush}, order::SetCoverLine{{29.5, 64.5}}}),
              7);
}

} // namespace
} // namespace lw::battle
