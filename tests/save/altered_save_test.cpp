/// Saves whose checksum is good and whose contents are not. tools/checks/fuzz does the same at length.
#include "save/battle_checks.hpp"
#include "support/campaign/games.hpp"
#include "support/fuzz/saves.hpp"

namespace lw::save {
namespace {

void expectEachAlterationRefusedOrPlayed(const game::Game& game, int alterations) {
    const std::string body = test::must(pack(game.state()));
    ASSERT_TRUE(test::succeeds(test::loadAndPlayOn(test::staticDataOf(), test::sealedAsSave(body))));
    Random random({}, "alterations");
    int played = 0;
    for (int i = 0; i < alterations; ++i) {
        const Result<> outcome =
            test::loadAndPlayOn(test::staticDataOf(), test::sealedAsSave(test::withAlteredWord(body, random)));
        played += outcome ? 1 : 0;
        ASSERT_THAT(test::errorOf(outcome), testing::AnyOf("(no error)", testing::StartsWith("cannot be loaded: ")));
    }
    EXPECT_GT(played, alterations / 20);
    EXPECT_LT(played, alterations);
}

} // namespace

TEST(AlteredSaves, FromADogfightAreRefusedOrPlayOn) {
    game::Game game = test::aGame(commander::CommanderKind::Standard);
    ASSERT_TRUE(test::playUntil(game, test::inDogfight));
    expectEachAlterationRefusedOrPlayed(game, 600);
}

TEST(AlteredSaves, FromABattleAreRefusedOrPlayOn) {
    game::Game game = test::aGame(commander::CommanderKind::Standard);
    ASSERT_TRUE(test::playUntil(game, test::inBattle));
    game.update(20s);
    ASSERT_TRUE(test::inBattle(game));
    expectEachAlterationRefusedOrPlayed(game, 200);
}

/// A check that is too strict would cost a player their save.
TEST(BattleChecks, PassThroughoutABattleAtEveryKindOfSite) {
    const rules::BattleRules& rules = test::shippedRules().battle;
    const char* more = std::getenv("LONGWATCH_SEEDS");
    for (std::uint64_t seed = 1; seed <= (more ? std::stoull(more) : 1); ++seed) {
        for (const rules::SiteKind site : allOf<rules::SiteKind>()) {
            battle::Battle battle(rules, battle::setupFor(rules, site, {seed}));
            for (; !battle.finished(); battle.tick()) {
                if (battle.elapsed() % 2300ms == Duration{}) {
                    ASSERT_NO_THROW(checkBattle(battle)) << nameOf(site) << ", seed " << seed;
                }
            }
            ASSERT_NO_THROW(checkBattle(battle)) << nameOf(site) << ", seed " << seed;
        }
    }
}

} // namespace lw::save
