#include "support/campaign/games.hpp"

namespace lw::campaign::commands {

using earth::Position;
using geoscape::CraftId;
using geoscape::StateKind;
using namespace test;
using testing::HasSubstr;

constexpr geoscape::BaseId home{1};
constexpr CraftId interceptor{geoscape::Side::Human, {1}};
constexpr CraftId transport{geoscape::Side::Human, {3}};

Ref<rules::FacilityType> facility(std::string_view id) {
    return shippedRules().geo.facilities.find(id);
}

bool hasContact(const game::Game& game) {
    return !game.view().contacts.empty();
}

TEST(PlaceBase, IsRefusedWithItsReason) {
    const game::Game game = aGame();
    const Position madrid = Position::at(40.4, -3.7);
    EXPECT_EQ(errorOf(game.check(PlaceBase{Position::at(30, -40), "Atlantis"})), "A base must be on land.");
    EXPECT_EQ(errorOf(game.check(PlaceBase{Position::at(52.4, 13.1), "Potsdam"})), "That is within 100 km of Berlin.");
    EXPECT_EQ(errorOf(game.check(PlaceBase{madrid, "  "})), "The base needs a name.");
    EXPECT_EQ(errorOf(game.check(PlaceBase{madrid, "Berlin "})), "Another base has that name.");
    EXPECT_THAT(errorOf(game.check(PlaceBase{madrid, std::string(25, 'x')})), HasSubstr("at most 24"));
    EXPECT_THAT(errorOf(game.check(PlaceBase{madrid, "\xFF"})), HasSubstr("cannot be shown"));
    EXPECT_TRUE(succeeds(game.check(PlaceBase{madrid, "東京東京東京東京東京東京"})));
}

TEST(PlaceBase, NoTimePassesBeforeTheFirst) {
    game::Game game = save::newGame(staticDataOf(), {{}, shippedRules().geo.difficulties.find("veteran")});
    game.update(oneDay);
    EXPECT_EQ(game.view().elapsed, 0s);
}

TEST(PlaceBase, ChargesThePriceThatWasShown) {
    game::Game game = aGame();
    const PlayerView before = game.view();
    EXPECT_EQ(before.funds, before.difficulty->startingFunds);
    must(game.submit(PlaceBase{Position::at(40.4, -3.7), "Madrid"}));
    EXPECT_EQ(game.view().funds, before.funds - before.nextBasePrice);
}

TEST(BuildFacility, NeedsRoomBesideAnotherAndTakesItsTime) {
    game::Game game = aGame();
    EXPECT_THAT(errorOf(game.check(BuildFacility{home, facility("hangar"), {1, 2}})), HasSubstr("in the way"));
    EXPECT_THAT(errorOf(game.check(BuildFacility{home, facility("hangar"), {5, 2}})), HasSubstr("does not fit"));
    EXPECT_THAT(errorOf(game.check(BuildFacility{home, facility("radar"), {4, 4}})), HasSubstr("must adjoin"));
    EXPECT_EQ(errorOf(game.check(BuildFacility{home, facility("long-radar"), {4, 3}})),
              "It needs research: Over the horizon.");
    must(game.submit(BuildFacility{home, facility("quarters"), {4, 3}}));
    play(game, facility("quarters")->buildTime - 1h);
    EXPECT_EQ(game.inventory().bases[0].beds.capacity, facility("quarters")->beds);
    play(game, 1h);
    EXPECT_EQ(game.inventory().bases[0].beds.capacity, 2 * facility("quarters")->beds);
}

TEST(Buying, NeedsRoomAndMoney) {
    game::Game game = aGame();
    EXPECT_EQ(errorOf(game.check(BuyAircraft{home, shippedRules().geo.craft.find("interceptor")})),
              "Berlin has no free hangar.");
    EXPECT_EQ(errorOf(game.check(BuyAircraft{home, shippedRules().geo.craft.find("scout")})), "That is not for sale.");
    while (game.submit(HireSoldier{home})) {
    }
    EXPECT_EQ(game.inventory().bases[0].beds.free(), 0);

    const auto poor = mustLoad(loadWithMod(R"(<difficulty id="veteran" starting-funds="39999"/>)"));
    EXPECT_EQ(errorOf(aGame(commander::CommanderKind::Person, {}, *poor)
                          .check(BuildFacility{home, poor->geo.facilities.find("radar"), {4, 3}})),
              "It costs $350,000, and you have $39,999.");
}

TEST(Month, PaysWhatWasForecast) {
    game::Game game = aGame();
    playUntil(game,
              [](const game::Game& played) { return formatIsoTime(played.now() + 1h).starts_with("2031-04-01"); });
    const PlayerView before = game.view();
    play(game, 1h);
    const Money change = game.view().funds - before.funds;
    EXPECT_EQ(change, game.view().monthlyFunding - before.monthlyUpkeep);
}

TEST(Patrol, ArrivesWhenForecastAndIsRefusedBeyondItsFuel) {
    game::Game game = aGame();
    EXPECT_THAT(errorOf(game.check(Patrol{interceptor, Position::at(-30, 20)})),
                testing::ContainsRegex("\\w,\\w\\w\\w km short of the fuel"));
    const Patrol order{interceptor, Position::at(40, 0), geoscape::Engagement::Never, {Position::at(55, 0)}};
    const Duration forecast = game.forecast(order)->arrival.value();
    must(game.submit(order));
    playUntil(
        game, [](const game::Game& played) { return played.view().aircraft[0].state == StateKind::Patrolling; }, oneDay,
        5s);
    EXPECT_NEAR(inSeconds(game.view().elapsed), inSeconds(forecast), 15);
}

TEST(Intercept, NeedsWeaponsAndAWingFliesAtOnePace) {
    const auto mixed = mustLoad(
        loadWithMod(R"(<base-plan id="headquarters" list="append"><aircraft craft="heavy-interceptor"/></base-plan>
                                         <craft id="scout" hull="350"/>)"));
    game::Game game = aGame(commander::CommanderKind::Person, {}, *mixed);
    ASSERT_TRUE(playUntil(game, hasContact));
    const geoscape::ContactId contact = game.view().contacts[0].id;
    const CraftId heavy{geoscape::Side::Human, {4}};
    EXPECT_EQ(errorOf(game.check(Intercept{{transport}, contact})), "Pelican-3 is unarmed.");
    EXPECT_GT(game.forecast(Intercept{{interceptor, heavy}, contact})->odds,
              game.forecast(Intercept{{interceptor}, contact})->odds);
    must(game.submit(Intercept{{interceptor, heavy}, contact}));
    play(game, 1min);
    EXPECT_EQ(game.view().aircraft[0].position, game.view().aircraft[3].position);
    EXPECT_EQ(game.view().aircraft[0].speed, mixed->geo.craft.find("heavy-interceptor")->speed);
}

TEST(Transfer, MovesAnAircraftToABaseWithAFreeHangar) {
    game::Game game = aGame();
    must(game.submit(PlaceBase{Position::at(40.4, -3.7), "Madrid"}));
    const geoscape::BaseId madrid{2};
    must(game.submit(BuildFacility{madrid, facility("hangar"), {0, 1}}));
    EXPECT_EQ(errorOf(game.check(Transfer{interceptor, madrid})), "Madrid has no free hangar.");
    play(game, facility("hangar")->buildTime);
    must(game.submit(Transfer{interceptor, madrid}));
    play(game, 1h);
    const PlayerView view = game.view();
    EXPECT_EQ(findById(view.aircraft, interceptor)->state, StateKind::InBase);
    EXPECT_EQ(findById(view.aircraft, interceptor)->position, view.bases[1].position);
}

} // namespace lw::campaign::commands
