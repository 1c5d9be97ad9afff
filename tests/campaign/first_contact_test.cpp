#include "support/campaign/games.hpp"

#include <gmock/gmock.h>

namespace lw::campaign {
namespace {

TEST(FirstContact, AUfoOnRadarHasNoNameUntilItHasBeenFought) {
    game::Game game = test::aGame(commander::CommanderKind::Idle);
    ASSERT_TRUE(test::playUntil(game, [](const game::Game& each) { return !each.view().contacts.empty(); }));
    EXPECT_THAT(game.view().met.ufoIds, testing::IsEmpty());

    game.setCommander(commander::CommanderKind::Standard);
    ASSERT_TRUE(test::playUntil(game, test::inDogfight, 90 * oneDay, 5s));
    const PlayerView view = game.view();
    EXPECT_TRUE(view.met.knows(*findById(view.contacts, view.dogfights.front().contact)->type));
}

TEST(FirstContact, AnAlienHasNoNameUntilItsBattleIsOver) {
    game::Game game = test::aGame(commander::CommanderKind::Standard);
    ASSERT_TRUE(test::playUntil(game, test::inBattle, 200 * oneDay, 1min));
    EXPECT_THAT(game.view().met.alienIds, testing::IsEmpty());
    EXPECT_THAT(game.battle()->view().sighted, testing::IsEmpty());

    ASSERT_TRUE(test::playUntil(game, [](const game::Game& each) { return each.view().battlesWon > 0; }, 200 * oneDay));
    EXPECT_THAT(game.view().met.alienIds, testing::Not(testing::IsEmpty()));
    EXPECT_FALSE(game.view().met.knows(*test::shippedRules().battle.units.find("root")));
}

TEST(FirstContact, AKindIsSightedOnlyWhileOneOfItIsInView) {
    int sightings = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        battle::Battle fight(test::shippedRules().battle,
                             battle::setupFor(test::shippedRules().battle, rules::SiteKind::Terror, {seed}));
        for (std::size_t known = 0; !fight.finished() && known == 0; fight.tick()) {
            const battle::BattleView view = fight.view();
            for (; known < view.sighted.size(); ++known, ++sightings) {
                EXPECT_GT(std::ranges::count(view.others, view.sighted[known], &battle::AgentView::unit), 0);
            }
        }
    }
    EXPECT_GT(sightings, 0);
}

} // namespace

} // namespace lw::campaign
