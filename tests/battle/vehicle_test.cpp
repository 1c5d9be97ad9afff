/// Driving, armour by side, getting in and out, and the chance to hit, which a vehicle can spoil.
#include "battle/true_state/harm.hpp"
#include "battle/true_state/shooting.hpp"
#include "battle/true_state/vehicles.hpp"
#include "support/battle/arena.hpp"
#include "support/battle/trials.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

constexpr AgentId theCar{9};

Agent& parked(test::StagedField& arena, Faction side, std::string_view unit, Cell at) {
    Agent& vehicle = arena.add(side, unit, at);
    vehicle.body.heading = {1, 0};
    return vehicle;
}

/// The share of a soldier's shots that hit, and what the soldier was told of it.
std::pair<double, double> hitsAndChanceAt(int metres) {
    test::StagedField arena;
    Agent& soldier = arena.soldier({10, 20});
    Agent& target = arena.dummy({10 + metres, 20});
    takeOver(arena, soldier);
    double told = 0;
    int shots = 0;
    arena.timeUntil(
        [&] {
            target.body.health = target.profile.health;
            target.body.suppression = 0;
            const auto fired = test::shotsBy(arena.events, soldier.id);
            told += fired * chanceToHit(arena, soldier, target);
            shots += fired;
            arena.events.clear();
            return shots >= 300;
        },
        15min);
    return {soldier.arms.hits / static_cast<double>(shots), told / shots};
}

TEST(TheChanceToHit, IsNearWhatThenHappens) {
    for (const int metres : {10, 25, 40}) {
        const auto [hits, told] = hitsAndChanceAt(metres);
        EXPECT_NEAR(told, hits, 0.12) << metres;
    }
}

TEST(AVehicle, TakesMoreHarmFromTheSideAndMostFromBehind) {
    const auto harmFrom = [](Cell from) {
        test::StagedField arena;
        Agent& strider = parked(arena, Faction::Aliens, "strider", {40, 40});
        takeOver(arena, strider).fire = rules::FireMode::Hold;
        Agent& soldier = arena.soldier(from);
        soldier.body.facing = direction(soldier.body.position, strider.body.position);
        takeOver(arena, soldier);
        arena.timeUntil([&] { return soldier.arms.hits >= 8; });
        return (strider.profile.health - strider.body.health) / soldier.arms.hits;
    };
    EXPECT_LT(harmFrom({52, 40}), harmFrom({40, 52}));
    EXPECT_LT(harmFrom({40, 52}), harmFrom({28, 40}));
}

TEST(AVehicle, StopsShotsAtWhoeverIsBehindIt) {
    const auto chanceWithCarAt = [](Cell at) {
        test::StagedField arena;
        parked(arena, Faction::Civilians, "car", at);
        Agent& hidden = arena.dummy({34, 20});
        hidden.body.stance = BodyPosture::Crouch;
        return chanceToHit(arena, arena.soldier({20, 20}), hidden);
    };
    EXPECT_LT(chanceWithCarAt({30, 20}), chanceWithCarAt({30, 40}) / 3);
}

TEST(AVehicle, TurnsBeforeItDrivesAndCarriesItsRiders) {
    const test::Trial trial({.scenario = R"(<vehicle id="armoured-car"/>)"});
    Battle battle = trial.begin();
    const auto figure = [&](AgentId id) { return battle.view().soldiers.at(id.number - 1).figure; };
    const order::Team four{{1}, {2}, {3}, {4}};
    const OrderStep board{.kind = StepKind::Board, .at = figure(theCar).position, .vehicle = theCar};
    ASSERT_TRUE(battle.apply(order::TakeOver{{{5}, {6}, {7}, {8}, theCar}}));
    EXPECT_EQ(test::problemOf(battle.check(order::FollowSteps{{{1}, {2}, {3}, {4}, {5}}, {board}})),
              OrderProblem::NoSeat);
    ASSERT_TRUE(battle.apply(order::FollowSteps{four, {board}}));
    test::runFor(battle, 15s);
    EXPECT_EQ(figure(theCar).riders, 6);

    const Spot goal{90.5, 8.5};
    ASSERT_TRUE(battle.apply(order::Move{{theCar}, goal}));
    for (int tick = 0; tick < 300; ++tick) {
        const Vec2 before = figure(theCar).heading;
        battle.tick();
        EXPECT_GT(dot(before, figure(theCar).heading), 0.99);
    }
    EXPECT_LT(distance(figure({1}).position, goal), 5);
    ASSERT_TRUE(battle.apply(order::Move{four, {90.5, 20.5}}));
    test::runFor(battle, 10s);
    EXPECT_EQ(figure(theCar).riders, 2);
}

TEST(AVehicle, ThatCanBeDrivenComesHomeFromWhereverItWasLeft) {
    const BattleResult result =
        test::Trial({.scenario = R"(<vehicle id="armoured-car"/>)"}).fight({order::Move{{theCar}, {100.5, 8.5}}});
    EXPECT_FALSE(result.fieldHeld);
    EXPECT_THAT(result.vehiclesLost, testing::IsEmpty());
}
struct Ambushed {
    bool bailedOut = false;
    bool prone = false;
    double crawledM = 0;
    bool boardedAgain = false;
};

/// One civilian in a car sees an alien for a few seconds.
Ambushed ambush(std::string_view character, std::uint64_t seed, const rules::BattleRules& rules = test::battleRules()) {
    test::StagedField arena(seed, rules);
    Agent& car = parked(arena, Faction::Civilians, "car", {30, 30});
    Agent& rider = arena.add(Faction::Civilians, "evacuee", {30, 30}, character);
    rider.mind.ride = car.id;
    putAboard(arena, rider, car);
    Agent& alien = arena.dummy({48, 30});
    Ambushed seen{.bailedOut = arena.timeUntil([&] { return !rider.isAboard(); }, 4s) < 4s};
    if (seen.bailedOut) {
        const Spot out = rider.body.position;
        arena.run(6s);
        seen.prone = rider.body.stance == BodyPosture::Prone;
        seen.crawledM = distance(out, rider.body.position);
        takeOutOfFight(arena, alien, Status::Escaped);
        seen.boardedAgain = arena.timeUntil([&] { return rider.isAboard(); }, 360s) < 360s;
    }
    return seen;
}

TEST(CiviliansInACar, BailOutByTheirChancesLieProneAndBoardAgain) {
    constexpr int runs = 200;
    for (const auto& [character, chance] : {std::pair{"driver", 0.6}, {"passenger", 0.85}}) {
        int bailed = 0;
        double crawledM = 0;
        for (std::uint64_t seed = 1; seed <= runs; ++seed) {
            if (const Ambushed seen = ambush(character, seed); seen.bailedOut) {
                ++bailed;
                crawledM += seen.crawledM;
                ASSERT_TRUE(seen.prone) << character << seed;
                ASSERT_TRUE(seen.boardedAgain) << character << seed;
            }
        }
        EXPECT_NEAR(bailed, runs * chance, 0.11 * runs) << character;
        EXPECT_EQ(crawledM > bailed, chance > 0.6) << character << crawledM;
    }
}

TEST(CiviliansInACar, StayInOneThatMayNotUnload) {
    const auto sealed = test::mustLoad(test::loadWithMod(R"(<unit id="car" list="replace">
        <vehicle shape="car" length-m="4" width-m="2" height-m="1.5" turn-degrees-per-second="80" seats="4" may-unload="false"/></unit>)"));
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        EXPECT_FALSE(ambush("passenger", seed, sealed->battle).bailedOut);
    }
}

TEST(TheConvoy, ShowsPeopleBailingOutAndBoardingAgain) {
    std::size_t bailed = 0;
    std::size_t boardedAgain = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Battle battle = test::aScenario("the-convoy", seed);
        battle.takeAllEvents();
        const test::BattleLog trace = test::fightOut(battle);
        bailed += test::allOfKind<BailedOut>(trace).size();
        boardedAgain += test::allOfKind<Boarded>(trace).size();
    }
    EXPECT_GE(bailed, 4);
    EXPECT_GE(boardedAgain, 2);
}

} // namespace
} // namespace lw::battle
