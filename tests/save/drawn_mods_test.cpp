/// Whatever `check` accepts plays, within bounded work, and saves. LONGWATCH_SEEDS=500 tries more mods.

#include "battle/decision/effort.hpp"
#include "save/battle_checks.hpp"
#include "support/campaign/games.hpp"
#include "support/rules/drawn_mods.hpp"

#include <gmock/gmock.h>

namespace lw::save {
namespace {

void expectBoundedCampaignThatSaves(const rules::Ruleset& rules, Random& random) {
    const campaign::StaticData staticData = test::staticDataOf(rules);
    const Seed seed = random.seed();
    game::Game game = newGame(staticData, {seed, random.pick(rules.geo.difficulties)});
    game.setCommander(commander::CommanderKind::Standard);
    const geoscape::Theatre& theatre = game.state().campaign.theatre();
    ASSERT_EQ(theatre.humans.bases.size(), 1U);

    // Ten days, or fewer with battles.
    for (int frame = 0; frame < 240 && game.state().campaign.isRunning(); ++frame) {
        game.update(game.battle() ? Duration(2s) : Duration(1h));
        int ufos = 0;
        theatre.overmind.forEachUfo([&](const geoscape::Craft& /*ufo*/) { ++ufos; });
        ASSERT_LE(ufos, geoscape::Overmind::mostUfos);
        ASSERT_TRUE(test::succeeds(checkInvariants(theatre)));
    }
    game.accounts();
    game.intelligence();

    const test::ScratchFolder folder;
    ASSERT_TRUE(test::succeeds(saveGame(game, folder / "save")));
    EXPECT_EQ(test::must(loadGame(staticData, folder / "save")).hash(), game.hash());
}

battle::BattleSetup drawBattle(const rules::Ruleset& rules, Random& random) {
    const Seed seed = random.seed();
    constexpr auto sites = allOf<rules::SiteKind>();
    battle::BattleSetup setup = random.chance(0.3) ? battle::setupFor(random.pick(rules.battle.scenarios), seed)
                                                   : battle::setupFor(rules.battle, random.pick(sites), seed);
    setup.alienGear = random.pick(rules.geo.grades).gear;
    for (battle::SoldierSetup& soldier : setup.squad) {
        PerEnum<rules::Slot, bool> filled;
        soldier.kit.emplace();
        for (int i = 0; i < 30; ++i) {
            if (const auto& gear = random.pick(rules.geo.items).gear;
                gear && !std::exchange(filled[gear->slot], true)) {
                soldier.kit->push_back({*gear, rules::mostInOneSlot});
            }
        }
    }
    return setup;
}

void expectBoundedBattleThatSaves(const rules::Ruleset& rules, Random& random) {
    battle::Battle battle(rules.battle, drawBattle(rules, random));
    int aliens = 0;
    while (!battle.finished() && battle.elapsed() < 150s) {
        const std::size_t before = battle.cellsSearched();
        battle.tick();
        ASSERT_LT(battle.cellsSearched() - before, 4 * battle::effort::mostInATick);
        for (const battle::Event& event : battle.takeAllEvents()) {
            const auto* arrived = std::get_if<battle::Arrived>(&event.what);
            aliens += arrived && arrived->side == battle::Faction::Aliens ? 1 : 0;
        }
    }
    EXPECT_LE(aliens, battle::mostAliens);
    battle.view();
    checkBattle(battle);
}

TEST(DrawnMods, ThatCheckAcceptsPlayWithinBoundsAndSave) {
    const test::ModDrawer drawer;
    const auto [ranges, references] = drawer.coverage();
    ASSERT_GT(ranges, 250);
    ASSERT_GT(references, 40);

    const char* more = std::getenv("LONGWATCH_SEEDS");
    const std::uint64_t seeds = more ? std::stoull(more) : 10;
    std::uint64_t changes = 0;
    for (std::uint64_t seed = 1; seed <= seeds && !HasFailure(); ++seed) {
        Random random({seed}, "mods");
        const auto drawn = drawer.draw(random, 30);
        SCOPED_TRACE(fmt::format("seed {}:\n{}", seed, drawn.changes));
        changes += static_cast<std::uint64_t>(std::ranges::count(drawn.changes, '\n'));
        EXPECT_NO_THROW(expectBoundedCampaignThatSaves(*drawn.rules, random));
        EXPECT_NO_THROW(expectBoundedBattleThatSaves(*drawn.rules, random));
    }
    EXPECT_GT(changes, seeds * 20) << "too few changes were accepted to show anything";
}

} // namespace
} // namespace lw::save
