/// What the aliens' precautions and a champion do to a battle, and what a battle shows of the squad's habits.
#include "battle/alien_precautions.hpp"
#include "battle/true_state/harm.hpp"
#include "support/battle/arena.hpp"

namespace lw::battle::precautions {

using rules::Habit;

TEST(Precautions, PostPicketsOnBothFlanksAndArmEveryAlien) {
    test::StagedField arena;
    arena.field.objective = centreOf({40, 40});
    const BattleSetup setup{.precautions = {{.gear = {.nightSightM = 5}, .pickets = 2}}};
    arena.alienProgress.precautions = setup.precautions;
    const rules::RaceRule& race = *test::battleRules().races.find("ashen");
    postAdditions(arena, setup, race, centreOf({40, 5}));
    ASSERT_EQ(arena.agents.size(), 2);
    const auto offset = [&](std::size_t i) { return (arena.agents[i].body.position - arena.field.objective).x; };
    EXPECT_GT(std::max(offset(0), offset(1)), 15);
    EXPECT_LT(std::min(offset(0), offset(1)), -15);
    EXPECT_EQ(arena.agents[0].profile.nightSightM, race.trooper->nightSightM + 5);
}

TEST(Precautions, SpreadThoseInTheOpenButNotAGunner) {
    std::vector<Occupant> aliens{{.at = centreOf({30, 30})},
                                 {.at = centreOf({31, 30})},
                                 {.at = centreOf({30, 31})},
                                 {.at = centreOf({31, 31}), .emplacement = 0}};
    spreadOut(aliens, test::bareField(), std::array{rules::Precautions{.spacingM = 6}});
    EXPECT_FALSE(within(aliens[0].at, aliens[1].at, 6) || within(aliens[0].at, aliens[2].at, 6) ||
                 within(aliens[1].at, aliens[2].at, 6));
    EXPECT_TRUE(within(aliens[3].at, centreOf({31, 31}), 0.1));
}

TEST(Precautions, BluntOnlyTheWayOfHittingThatTheyAnswer) {
    const auto harmBy = [](HitBy hitBy, double resists) {
        test::StagedField arena;
        arena.alienProgress.precautions.emplace_back().resists[Habit::Explosives] = resists;
        Agent& soldier = arena.soldier({10, 10});
        Agent& alien = arena.dummy({25, 10});
        wound(arena, alien, 20, soldier.body.position, soldier, 1, hitBy);
        EXPECT_EQ(arena.tally.dealtBy[Habit::Explosives], hitBy == HitBy::Blast ? 20 : 0);
        return alien.profile.health - alien.body.health;
    };
    EXPECT_DOUBLE_EQ(harmBy(HitBy::Blast, 0.5), harmBy(HitBy::Blast, 0) / 2);
    EXPECT_DOUBLE_EQ(harmBy(HitBy::Gun, 0.5), harmBy(HitBy::Gun, 0));
}

TEST(Champion, IsSnatchedAwayWhenHurtUnlessItIsCorneredOrKilledOutright) {
    const auto fateAfter = [](double leavesAt, double shareOfHealth) {
        test::StagedField arena;
        Agent& soldier = arena.soldier({10, 10});
        Agent& champion = arena.dummy({25, 10}, "the-auditor");
        arena.alienProgress.champion = champion.id;
        arena.alienProgress.championLeavesAt = leavesAt;
        wound(arena, champion, champion.profile.health * shareOfHealth, soldier.body.position, soldier, 1);
        return champion.body.status;
    };
    EXPECT_EQ(fateAfter(0.5, 0.3), Status::Active);
    EXPECT_EQ(fateAfter(0.5, 0.6), Status::Escaped);
    EXPECT_EQ(fateAfter(0, 0.6), Status::Active);
    EXPECT_EQ(fateAfter(0.5, 1.1), Status::Dead);
}

TEST(Habits, OfABattleSayHowItWasFought) {
    BattleSetup setup = setupFor(test::battleRules(), rules::SiteKind::Landing, {1});
    setup.night = true;
    Battle battle(test::battleRules(), setup);
    test::fightOut(battle);
    const rules::Habits habits = battle.result().habits;
    EXPECT_EQ(habits[Habit::NightRaids], 1);
    EXPECT_EQ(habits[Habit::Vehicles], 0);
    EXPECT_GT(
        habits[Habit::Explosives] + habits[Habit::Sniping] + habits[Habit::CloseQuarters] + habits[Habit::Flanking], 0);
    EXPECT_LE(habits[Habit::Explosives] + habits[Habit::Sniping] + habits[Habit::CloseQuarters], 1.0001);
}

} // namespace lw::battle::precautions
