#include "battle/true_state/harm.hpp"
#include "battle/true_state/officer_effects.hpp"
#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

std::vector<std::string> unitsAt(rules::SiteKind site, int crew) {
    BattleSetup setup = setupFor(test::battleRules(), site, {1});
    setup.crew = crew;
    std::vector<std::string> units;
    for (const Arrived& arrived : test::allOfKind<Arrived>(Battle(test::battleRules(), setup).takeAllEvents())) {
        if (arrived.side == Faction::Aliens) {
            units.push_back(arrived.unit);
        }
    }
    return units;
}

TEST(Officers, AreAtTheirSiteHoweverSmallItsCrew) {
    EXPECT_THAT(unitsAt(rules::SiteKind::Outpost, 0), testing::ElementsAre("warden"));
    EXPECT_THAT(unitsAt(rules::SiteKind::Outpost, 12),
                testing::AllOf(testing::SizeIs(12), testing::Contains("warden")));
    EXPECT_THAT(unitsAt(rules::SiteKind::Finale, 1), testing::ElementsAre("root", "warden", "warden"));
}

TEST(Officers, AtTheFinaleLeadEveryPeople) {
    EXPECT_THAT(unitsAt(rules::SiteKind::Finale, 48),
                testing::IsSupersetOf({"ashen", "veil", "burr", "cantor", "knit", "bulwark"}));
}

TEST(AWarden, SteadiesThoseNearItAndShakesThemByFalling) {
    test::StagedField arena;
    Agent& warden = arena.dummy({20, 20}, "warden");
    Agent& near = arena.dummy({25, 20});
    Agent& far = arena.dummy({45, 20});
    near.body.suppression = far.body.suppression = 1;
    arena.run(3s);
    EXPECT_LT(near.body.suppression, far.body.suppression - 0.2);
    takeOutOfFight(arena, warden, Status::Dead);
    EXPECT_LT(near.body.morale, far.body.morale - 0.3);
}

TEST(TheRoot, IsShieldedUntilItsLastWardenFalls) {
    test::StagedField arena;
    Agent& soldier = arena.soldier({20, 20});
    Agent& root = arena.dummy({30, 20}, "root");
    const auto harm = [&] {
        const double before = root.body.health;
        wound(arena, root, 100, soldier.body.position, soldier);
        return before - root.body.health;
    };
    Agent& first = arena.dummy({30, 24}, "warden");
    Agent& second = arena.dummy({30, 16}, "warden");
    takeOutOfFight(arena, first, Status::Dead);
    EXPECT_LT(harm(), 15);
    takeOutOfFight(arena, second, Status::Stunned);
    EXPECT_NEAR(harm(), 100, 0.01);
}

TEST(TheRoot, CallsOnlyOnceItIsAttackedAndOnlySoMany) {
    test::StagedField arena;
    Agent& root = arena.dummy({30, 20}, "root");
    arena.run(30s);
    EXPECT_THAT(arena.arrivals, testing::IsEmpty());
    arena.timeUntil(
        [&] {
            root.body.firedOnAt = arena.now;
            return false;
        },
        5min);
    EXPECT_THAT(arena.arrivals, testing::SizeIs(root.unit->summons.most));
}

TEST(TheRoot, IsAnsweredByFewerOnceTheStageBeforeHasWeakenedIt) {
    test::StagedField arena;
    arena.alienProgress.summonsShare = 0.5;
    Agent& root = arena.dummy({30, 20}, "root");
    arena.timeUntil(
        [&] {
            root.body.firedOnAt = arena.now;
            return false;
        },
        5min);
    EXPECT_THAT(arena.arrivals, testing::SizeIs((root.unit->summons.most + 1) / 2));
}

TEST(TheRoot, TakesItsWholeSideWithIt) {
    test::StagedField arena;
    const Agent& soldier = arena.soldier({20, 20});
    Agent& root = arena.dummy({30, 20}, "root");
    const Agent& far = arena.dummy({120, 120});
    Agent& captive = arena.dummy({35, 20});
    takeOutOfFight(arena, captive, Status::Stunned);
    arena.arrivals.push_back({1min, Faction::Aliens, far.unit, far.unit->character, {40, 40}});
    takeOutOfFight(arena, root, Status::Dead);
    EXPECT_EQ(far.body.status, Status::Dead);
    EXPECT_EQ(captive.body.status, Status::Stunned);
    EXPECT_TRUE(soldier.active());
    EXPECT_THAT(arena.arrivals, testing::IsEmpty());
}

TEST(TheFinale, IsWonByKillingTheRootAndItsGarrisonNeverBreaks) {
    BattleSetup setup = setupFor(test::battleRules(), rules::SiteKind::Finale, {1});
    for (SoldierSetup& soldier : setup.squad) {
        soldier.kit = {{{.slot = rules::Slot::Weapon,
                         .weapon = test::battleRules().weapons.find("ember-rifle"),
                         .health = 2000,
                         .nerve = 1}}};
    }
    Battle battle(test::battleRules(), setup);
    const test::BattleLog trace = test::fightOut(battle);
    const BattleResult result = battle.result();
    EXPECT_EQ(result.outcome, BattleOutcome::Won);
    EXPECT_THAT(result.slain, testing::Contains(test::battleRules().units.find("root")));
    EXPECT_EQ(result.aliensDead, result.aliens);
    EXPECT_THAT(test::allOfKind<Summoned>(trace), testing::Not(testing::IsEmpty()));
}

} // namespace
} // namespace lw::battle
