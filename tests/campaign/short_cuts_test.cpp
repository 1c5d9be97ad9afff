#include "support/campaign/games.hpp"

#include <gmock/gmock.h>

namespace lw::campaign {
namespace {

using geoscape::Craft;
using geoscape::Theatre;

void compareFixWithTrack(const geoscape::Airspace& sky, geoscape::CraftId craft) {
    const auto fix = sky.locate(craft);
    const auto track = sky.track(craft);
    ASSERT_EQ(fix.has_value(), track.has_value());
    EXPECT_TRUE(!fix || (fix->position == track->position && fix->airborne == track->airborne));
}

void compareChaseWithForecast(const game::Game& game, const Intercept& sortie) {
    const Forecast chase = game.forecastChase(sortie).value();
    const Forecast whole = game.forecast(sortie).value();
    EXPECT_TRUE(chase.meeting == whole.meeting && chase.arrival == whole.arrival &&
                chase.fuelMargin == whole.fuelMargin);
}

void compareShortCuts(const game::Game& game) {
    const Theatre& theatre = game.state().campaign.theatre();
    EXPECT_EQ(theatre.humans.currentTopic(), theatre.humans.research.next(theatre.humans.bases.holdings()));
    theatre.overmind.forEachUfo([&](const Craft& ufo) {
        EXPECT_EQ(theatre.overmind.find(ufo.id()), &ufo);
        compareFixWithTrack(theatre, ufo.id());
        compareFixWithTrack(theatre.overmind, ufo.id());
    });
    for (const geoscape::HumanBase& base : theatre.humans.bases) {
        EXPECT_EQ(base.facilities().radarRange(), base.facilities().reach(&rules::FacilityType::radarRange));
        for (const Craft& aircraft : base.aircraft()) {
            EXPECT_EQ(base.squadSize(aircraft, game.now()), std::ssize(base.squadOf(aircraft, game.now())));
            compareFixWithTrack(theatre, aircraft.id());
            compareFixWithTrack(theatre.overmind, aircraft.id());
            for (const geoscape::Contact& contact : theatre.humans.contacts.all()) {
                compareChaseWithForecast(game, {{aircraft.id()}, contact.id});
            }
        }
    }
}

TEST(ShortCuts, AgreeWithTheLongWayThroughACampaign) {
    game::Game game = test::aGame(commander::CommanderKind::Standard);
    test::playUntil(game, [](const game::Game& each) {
        compareShortCuts(each);
        return testing::Test::HasFailure();
    });
}

TEST(ShortCuts, AnEstimateOfTheBaseThatWasKeptIsThatOfBeliefsNeverAsked) {
    const game::Game game = test::aGame();
    const Theatre& sky = game.state().campaign.theatre();
    const auto sightingAt = [](double latitude, double longitude, double heading) {
        const geoscape::Track track{earth::Position::at(latitude, longitude), Degrees{heading}, Kmh{2000}};
        return geoscape::Sighting{{.serial = {static_cast<std::uint32_t>(heading)}}, track, track.after(5min)};
    };
    const std::vector<std::function<void(geoscape::Beliefs&)>> lessons{
        [&](auto& beliefs) { beliefs.see({sightingAt(50, 0, 270)}); },
        [&](auto& beliefs) { beliefs.see({sightingAt(40, 15, 180)}); },
        [&](auto& beliefs) { beliefs.noteEmptySearch(earth::Position::at(49, 15), Km{600}); },
        [&](auto& beliefs) { beliefs.fade(0.5); },
        [&](auto& beliefs) { beliefs.noteBaseDestroyed(earth::Position::at(49, 15)); }};
    geoscape::Beliefs asked;
    asked.useRules(test::shippedRules().geo);
    geoscape::Beliefs unasked = asked;
    for (const auto& learn : lessons) {
        learn(asked);
        learn(unasked);
        const auto kept = asked.likeliestBase(sky);
        const auto fresh = geoscape::Beliefs(unasked).likeliestBase(sky);
        ASSERT_EQ(kept.has_value(), fresh.has_value());
        EXPECT_TRUE(!kept || (kept->place == fresh->place && kept->spread == fresh->spread));
    }
}

} // namespace
} // namespace lw::campaign
