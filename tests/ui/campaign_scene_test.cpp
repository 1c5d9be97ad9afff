#include "support/campaign/games.hpp"
#include "ui/screens/geoscape/campaign_scene.hpp"
#include "words/names.hpp"

namespace lw::ui {

TEST(CampaignScene, MarksALandedUfoOnceAsItsSite) {
    game::Game game = test::aGame(commander::CommanderKind::Idle);
    const auto landing = [](const campaign::PlayerView& view) {
        return std::ranges::find_if(view.sites, [](const auto& site) { return site.contact.has_value(); });
    };
    ASSERT_TRUE(test::playUntil(game, [&](const game::Game& played) {
        const campaign::PlayerView view = played.view();
        return landing(view) != view.sites.end();
    }));
    const campaign::PlayerView view = game.view();
    const campaign::SiteView& site = *landing(view);
    const CampaignScene shown = sceneOf(view, *site.contact);
    EXPECT_THAT(shown.subjects, testing::Not(testing::Contains(Selection(*site.contact))));
    const auto marker = std::ranges::find(shown.scene.markers, shownName(site), &Marker::label);
    ASSERT_NE(marker, shown.scene.markers.end());
    EXPECT_TRUE(marker->selected);
}

} // namespace lw::ui
