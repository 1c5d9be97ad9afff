#include "support/battle/arena.hpp"
#include "support/results.hpp"

namespace lw::battle {
namespace {

struct Haul {
    int tries = 0;
    int taken = 0;
};

/// Of twelve landings with Cantors in the crew.
template <class Prepare>
Haul cantorHaul(Prepare prepare) {
    const rules::BattleRules& rules = test::battleRules();
    Haul haul;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        BattleSetup setup = setupFor(rules, rules::SiteKind::Landing, {seed});
        setup.race = rules.races.find("cantor");
        prepare(setup);
        Battle battle(rules, setup);
        test::fightOut(battle);
        const BattleResult result = battle.result();
        const auto tries = std::ranges::count(result.phases, Phase::Capture);
        EXPECT_LE(tries, 1);
        haul.tries += static_cast<int>(tries);
        haul.taken += std::ranges::count(result.captives, rules.units.find("cantor")) > 0 ? 1 : 0;
    }
    return haul;
}

void wantACantor(BattleSetup& setup) {
    setup.wanted = {test::battleRules().units.find("cantor")};
}

TEST(TheCapture, IsTriedOnlyForWhatIsWantedAndBringsMoreOfItHome) {
    const Haul unasked = cantorHaul([](BattleSetup&) {});
    const Haul asked = cantorHaul(wantACantor);
    EXPECT_EQ(unasked.tries, 0);
    EXPECT_GE(asked.tries, 4);
    EXPECT_GT(asked.taken, unasked.taken);
}

TEST(TheCapture, BringsOneHomeFromEverySecondOrThirdSmallWreck) {
    constexpr int battles = 18;
    const rules::BattleRules& rules = test::battleRules();
    for (const char* race : {"ashen", "veil"}) {
        int taken = 0;
        for (std::uint64_t seed = 1; seed <= battles; ++seed) {
            BattleSetup setup = setupFor(rules, rules::SiteKind::Crash, {seed});
            setup.crew = 2 + static_cast<int>(seed % 3);
            setup.race = rules.races.find(race);
            setup.wanted = {rules.units.find(race)};
            Battle battle(rules, setup);
            test::fightOut(battle);
            taken += std::ranges::count(battle.result().captives, setup.wanted.front()) > 0 ? 1 : 0;
        }
        EXPECT_GE(taken, battles / 3) << race;
    }
}

TEST(TheCapture, TakesABaton) {
    const Haul haul = cantorHaul([](BattleSetup& setup) {
        wantACantor(setup);
        for (SoldierSetup& soldier : setup.squad) {
            soldier.kit = {{{rules::Slot::Weapon, test::battleRules().weapons.find("ember-rifle")}}};
        }
    });
    EXPECT_EQ(haul.tries, 0);
}

TEST(TheCapture, HasTheRestPinTheQuarryWithoutHurtingIt) {
    test::StagedField arena;
    arena.soldier({20, 20}).intent().fire = rules::FireMode::Suppress;
    const Agent& captureTarget = arena.dummy({38, 20});
    arena.boards[Faction::Squad].captureTarget = captureTarget.id;
    arena.run(60s);
    EXPECT_EQ(captureTarget.body.health, captureTarget.profile.health);
    EXPECT_GT(captureTarget.body.suppression, 0.3);
}

TEST(TheCapture, CanBeOrderedOnceAnEnemyIsKnown) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(
        <ground-weapon id="ember-rod" damage="1"/>
        <scenario id="alone" name="Alone" site="crash" biome="steppe" race="ashen" opening="patrol" briefing="One.">
          <map start-x="20" start-y="64" rally-x="28" rally-y="64" objective-x="90" objective-y="64">
            <alien unit="ashen" character="keeper" x="90" y="64"/>
          </map>
        </scenario>)"));
    Battle battle(modded->battle, test::scenarioSetup("alone", 1, Tactic::Auto, modded->battle));
    const order::ChooseManoeuvre capture{Manoeuvre::Capture};
    EXPECT_EQ(test::problemOf(battle.check(capture)), OrderProblem::NobodyToCapture);
    ASSERT_TRUE(test::runUntil(battle, [&] { return battle.apply(capture).has_value(); }));
    test::fightOut(battle);
    EXPECT_THAT(battle.result().captives, testing::SizeIs(1));
}

} // namespace
} // namespace lw::battle
