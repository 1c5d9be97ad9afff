#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

#include <set>

namespace lw::battle {
namespace {

using test::BattleLog;
using testing::Contains;

BattleSetup coveAssault(std::uint64_t seed, int covers = 4) {
    BattleSetup setup = test::scenarioSetup("cove", seed, Tactic::Assault);
    setup.squad = standardSquad(covers);
    return setup;
}

std::vector<BattleLog> coveTraces(int covers = 4, std::uint64_t seeds = 6) {
    std::vector<BattleLog> traces;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        traces.push_back(test::traceOf(coveAssault(seed, covers)));
    }
    return traces;
}

/// The part of a trace in which the squad was first in this phase.
BattleLog during(Phase phase, const BattleLog& trace) {
    BattleLog part;
    for (const Event& event : trace) {
        const auto* began = std::get_if<PhaseBegan>(&event.what);
        const bool changes = began != nullptr && began->side == Faction::Squad;
        if (changes && !part.empty()) {
            break;
        }
        if (!part.empty() || (changes && began->phase == phase)) {
            part.push_back(event);
        }
    }
    return part;
}

/// Follows a move-up, and counts what breaks the bounding rule.
struct BoundingReferee {
    void operator()(const TurnPassed& turn) {
        holders = {turn.movers.begin(), turn.movers.end()};
        largestGroup = std::max(largestGroup, holders.size());
        firstMovers.push_back(turn.movers.front());
    }
    void operator()(const SignalSent& sent) {
        if (sent.signal == Signal::Moving) {
            moving.insert(sent.agent);
            outOfTurn += std::ranges::includes(holders, moving) ? 0 : 1;
        }
    }
    void operator()(const StateEntered& entered) { moving.erase(entered.agent); }
    void operator()(const StatusChanged& changed) { moving.erase(changed.agent); }
    void operator()(const DangerHeeded& heeded) {
        // Anyone may defend themselves at close quarters.
        if (heeded.cause == Cause::EnemyNear) {
            moving.erase(heeded.agent);
        }
    }
    void operator()(const ShotFired& shot) {
        shotsByMovers += moving.contains(shot.agent) ? 1 : 0;
        coveringShots += !moving.empty() && shot.weapon == "rifle" ? 1 : 0;
    }
    void operator()(const auto& /*other*/) {}

    std::set<AgentId> holders;
    std::set<AgentId> moving;
    std::vector<AgentId> firstMovers;
    std::size_t largestGroup = 0;
    int outOfTurn = 0;
    int shotsByMovers = 0;
    int coveringShots = 0;
};

BoundingReferee refereed(const BattleLog& trace) {
    BoundingReferee referee;
    for (const Event& event : during(Phase::MoveUp, trace)) {
        std::visit(referee, event.what);
    }
    return referee;
}

TEST(TheAssault, GoesThroughItsPhasesInOrder) {
    const std::vector order{Phase::Rally, Phase::Scout, Phase::Plan, Phase::MoveUp, Phase::Go, Phase::Breach};
    int complete = 0;
    for (const BattleLog& trace : coveTraces()) {
        const std::vector<Phase> phases = test::squadPhases(trace);
        const auto [got, expected] = std::ranges::mismatch(phases, order);
        complete += expected == order.end() ? 1 : 0;
        // It may be cut short by the end of the battle, by a withdrawal, or by planning afresh.
        EXPECT_TRUE(expected == order.end() || got == phases.end() || *got == Phase::Withdraw || *got == Phase::Rally);
    }
    EXPECT_GE(complete, 4);
}

TEST(TheAssault, TheScoutReturnsToReportWithoutFiring) {
    for (const BattleLog& trace : coveTraces(4, 3)) {
        const BattleLog scouting = during(Phase::Scout, trace);
        EXPECT_THAT(test::statesOf(scouting, test::theScout), testing::ElementsAre("scouting", "returning", "rallied"));
        EXPECT_EQ(test::shotsBy(scouting, test::theScout), 0);
    }
}

TEST(TheAssault, OneSoldierBoundsAtATimeHoldingFireWhileTheRestShoot) {
    int coveringShots = 0;
    for (const BattleLog& trace : coveTraces()) {
        const BoundingReferee referee = refereed(trace);
        EXPECT_EQ(referee.largestGroup, 1);
        EXPECT_EQ(referee.outOfTurn, 0);
        EXPECT_EQ(referee.shotsByMovers, 0);
        ASSERT_GE(referee.firstMovers.size(), 4);
        EXPECT_EQ(std::set(referee.firstMovers.begin(), referee.firstMovers.begin() + 4).size(), 4);
        coveringShots += referee.coveringShots;
    }
    EXPECT_GT(coveringShots, 100);
}

TEST(TheAssault, ALargeCoverTeamBoundsInGroups) {
    for (const BattleLog& trace : coveTraces(12, 2)) {
        const BoundingReferee referee = refereed(trace);
        EXPECT_EQ(referee.largestGroup, 4);
        EXPECT_EQ(referee.outOfTurn, 0);
        EXPECT_EQ(referee.shotsByMovers, 0);
    }
}

/// Where each bound of a Cover soldier ends, on the way from x = 20 to a post at x = 80.
std::vector<int> boundEnds(test::StagedField& arena) {
    Agent& cover = arena.soldier({20, 20});
    cover.mind.tasking = {{80.5, 20.5}, {120.5, 20.5}};
    std::vector<int> ends;
    while (cover.mind.state != "in-position" && ends.size() < 20) {
        cover.mind.inbox.push_back(Signal::YourTurn);
        arena.run(tickLength);
        arena.timeUntil([&] { return cover.mind.state != "moving-up"; });
        ends.push_back(cellAt(cover.body.position).x);
    }
    return ends;
}

TEST(TheAssault, ABoundIsFifteenPercentOfTheWayLeftUntilTheLastTwentyMetres) {
    test::StagedField arena;
    EXPECT_THAT(boundEnds(arena), testing::ElementsAre(29, 36, 42, 47, 51, 55, 58, 61, 80));
}

TEST(TheAssault, ABoundEndsInCoverIfThereIsAny) {
    test::StagedField arena;
    test::build(arena.field, Feature::Rock, {33, 22}, {33, 22});
    EXPECT_THAT(boundEnds(arena).front(), testing::AnyOf(31, 32));
}

TEST(TheAssault, BreachHoldsFireUntilTheGoAndThenUsesHeavyWeapons) {
    int rockets = 0;
    for (const BattleLog& trace : coveTraces()) {
        const BattleLog movingUp = during(Phase::MoveUp, trace);
        for (const AgentId breach : {test::firstBreach, test::secondBreach}) {
            const bool cornered = std::ranges::any_of(test::allOfKind<DangerHeeded>(movingUp), [&](const auto& heeded) {
                return heeded.agent == breach && heeded.cause == Cause::EnemyNear;
            });
            EXPECT_TRUE(cornered || test::shotsBy(movingUp, breach) == 0);
        }
        rockets += static_cast<int>(
            std::ranges::count(test::allOfKind<ShotFired>(during(Phase::Go, trace)), "rocket", &ShotFired::weapon));
    }
    EXPECT_GE(rockets, 6);
}

/// Has the player walk a soldier up to the gun, and leaves the rest to the squad.
BattleLog afterLosing(AgentId soldier) {
    BattleSetup setup = coveAssault(1, 8);
    setup.squad[soldier.number - 1].health = 0.01;
    Battle battle(test::battleRules(), setup);
    EXPECT_TRUE(battle.apply(order::Move{{soldier}, {76.5, 50.5}}));
    return test::fightOut(battle);
}

TEST(TheAssault, AFallenLeaderIsReplacedAndThePlanGoesOn) {
    const BattleLog trace = afterLosing(test::theLeader);
    EXPECT_THAT(test::allOfKind<RoleTaken>(trace), Contains(testing::Field(&RoleTaken::role, Role::Leader)));
    EXPECT_THAT(test::squadPhases(trace), Contains(Phase::Go));
}

TEST(TheAssault, AFallenBreachIsReplacedSoThatThereIsAPair) {
    const BattleLog trace = afterLosing(test::firstBreach);
    EXPECT_THAT(test::allOfKind<RoleTaken>(trace), Contains(testing::Field(&RoleTaken::role, Role::Breach)));
    EXPECT_THAT(test::squadPhases(trace), Contains(Phase::Go));
}

TEST(TheAssault, AScoutWhoIsFoundRadiosInAndIsNotWaitedFor) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(<unit id="scout" visibility="10" health="5000"/>)"));
    const BattleLog trace =
        test::traceOf(test::scenarioSetup("cove", 1, Tactic::Assault, modded->battle), modded->battle);
    const std::vector<std::string> states = test::statesOf(during(Phase::Scout, trace), test::theScout);
    EXPECT_THAT(states, testing::ElementsAre("scouting", "returning"));
    EXPECT_THAT(test::squadPhases(trace), Contains(Phase::Plan));
}

TEST(TheAssault, GoesFromWhereCoverIsOnceCoverTakesALoss) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(<unit id="cover" health="1"/>)"));
    int hurried = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Battle battle(modded->battle, test::scenarioSetup("cove", seed, Tactic::Assault, modded->battle));
        ASSERT_TRUE(test::runToPhase(battle, Phase::Go));
        hurried += battle.view().plan.haste == Haste::Losses ? 1 : 0;
    }
    EXPECT_GE(hurried, 3);
}

TEST(TheAssault, TakesCoverAllTheWayToALineThatThePlayerDrew) {
    const auto modded = test::mustLoad(test::loadWithMod(
        R"(<ground-weapon id="ember-battery" damage="1"/><ground-weapon id="ember-rod" damage="1"/>
           <unit id="ashen" health="9000"/><unit id="breach" visibility="0.01"/>)"));
    Battle battle(modded->battle, test::scenarioSetup("cove", 1, Tactic::Assault, modded->battle));
    ASSERT_TRUE(test::runToPhase(battle, Phase::MoveUp));
    const Spot line{78.5, 62.5};
    ASSERT_TRUE(battle.apply(order::SetCoverLine{line}));
    // Breach stays back, since a stray shot at it would hasten the go.
    ASSERT_TRUE(battle.apply(order::SetBreachPoint{battle.view().plan.rally}));
    ASSERT_TRUE(test::runToPhase(battle, Phase::Go));
    EXPECT_EQ(battle.view().plan.haste, Haste::None);
    for (const SquadMemberView& soldier : battle.view().soldiers) {
        EXPECT_TRUE(soldier.role != Role::Cover || within(soldier.figure.position, line, 12)) << soldier.name;
    }
}

TEST(TheAssault, IsRunByRaidersToo) {
    int whole = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const BattleLog trace = test::traceOf(setupFor(test::battleRules(), rules::SiteKind::Terror, {seed}));
        std::vector<Phase> phases;
        for (const PhaseBegan& began : test::allOfKind<PhaseBegan>(trace)) {
            if (began.side == Faction::Aliens) {
                phases.push_back(began.phase);
            }
        }
        const std::array assault{Phase::Rally, Phase::Plan, Phase::MoveUp, Phase::Go, Phase::Breach};
        const bool flanked = std::ranges::any_of(test::allOfKind<StateEntered>(trace), [](const StateEntered& each) {
            return each.character == "guard-breach" && each.state == "moving-up";
        });
        whole += flanked && !std::ranges::search(phases, assault).empty() ? 1 : 0;
    }
    EXPECT_GE(whole, 2);
}

TEST(AWithdrawal, CarriesOutThoseWhoAreDown) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(<unit id="cover" health="10"/>)"));
    int saved = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Battle battle(modded->battle, test::scenarioSetup("cove", seed, Tactic::Assault, modded->battle));
        const auto isDown = [](const SquadMemberView& soldier) { return soldier.figure.status == Status::Down; };
        if (!test::runUntil(battle, [&] { return std::ranges::any_of(battle.view().soldiers, isDown); }) ||
            !battle.apply(order::Abort{})) {
            continue;
        }
        for (const Lifted& lifted : test::allOfKind<Lifted>(test::fightOut(battle))) {
            saved += battle.result().soldiers.at(lifted.patient.number - 1).fate == Fate::Dead ? 0 : 1;
        }
        EXPECT_EQ(battle.result().outcome, BattleOutcome::Aborted);
    }
    EXPECT_GE(saved, 3);
}

TEST(TheAssault, AHopelessOneIsCalledOffUnderCoveringFire) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(<unit id="ashen" health="3000" nerve="0.9"/>)"));
    int aborted = 0;
    int coveringCalls = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const BattleLog trace =
            test::traceOf(test::scenarioSetup("cove", seed, Tactic::Assault, modded->battle), modded->battle);
        EXPECT_EQ(test::squadPhases(trace).back(), Phase::Withdraw);
        aborted += std::get<Ended>(trace.back().what).outcome == BattleOutcome::Aborted ? 1 : 0;
        coveringCalls += static_cast<int>(std::ranges::count(
            test::allOfKind<SignalSent>(during(Phase::Withdraw, trace)), Signal::Covering, &SignalSent::signal));
    }
    EXPECT_GE(aborted, 3);
    EXPECT_GT(coveringCalls, 0);
}

} // namespace
} // namespace lw::battle
