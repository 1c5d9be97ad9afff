/// What bases do unbidden, what that spares the player, and the styles of play.
#include "campaign/views/urgency.hpp"
#include "commander/strategy.hpp"
#include "support/campaign/games.hpp"

namespace lw::campaign::standing_orders {

using commander::CommanderKind;
using geoscape::NoticeKind;
using geoscape::Scramble;

const std::string busySky =
    R"(<facility id="radar" radar-km="20000" radar-chance="1"/><craft id="interceptor" speed-kmh="12000" range-km="100000"/>)";

bool isChasing(const game::Game& game) {
    return std::ranges::any_of(game.view().aircraft,
                               [](const AircraftView& aircraft) { return aircraft.prey.has_value(); });
}

/// Whether an aircraft went after the first UFO unbidden, and what its detection did.
std::pair<bool, Urgency> firstUfoUnder(Scramble scramble, const std::string& mod) {
    const auto rules = test::mustLoad(test::loadWithMod(busySky + mod));
    game::Game game = test::aGame(CommanderKind::Person, {}, *rules);
    test::must(game.submit(SetStandingOrders{{1}, {scramble}}));
    test::playUntil(game, [](const game::Game& played) { return !played.view().contacts.empty(); });
    const auto notices = game.takeNotices();
    const Urgency urgency = urgencyOf(*std::ranges::find(notices, NoticeKind::UfoDetected, &geoscape::Notice::kind),
                                      game.view(), usualUrgencies(), false);
    return {test::playUntil(game, isChasing, 3h), urgency};
}

TEST(StandingOrders, DealOnlyWithWhatTheyCoverAndAskAboutTheRest) {
    const std::string familiar = R"(<analysts routine-kills="0" routine-from-day="0"/>)";
    EXPECT_EQ(firstUfoUnder(Scramble::Routine, ""), std::pair(false, Urgency::Pause));
    EXPECT_EQ(firstUfoUnder(Scramble::Routine, familiar), std::pair(true, Urgency::Log));
    EXPECT_EQ(firstUfoUnder(Scramble::Never, familiar), std::pair(false, Urgency::Pause));
    EXPECT_EQ(firstUfoUnder(Scramble::Always, ""), std::pair(true, Urgency::Log));
}

TEST(StandingOrders, SendAnEscortWithTheSquad) {
    const auto rules = test::mustLoad(test::loadWithMod(busySky + R"(<craft id="transport" range-km="60000"/>)"));
    game::Game game = test::aGame(CommanderKind::Person, {}, *rules);
    test::must(game.submit(SetStandingOrders{{1}, {Scramble::Always, true}}));
    ASSERT_TRUE(test::playUntil(game, [](const game::Game& played) { return !played.view().sites.empty(); }));
    test::play(game, 6h);
    test::must(game.submit(Deploy{{geoscape::Side::Human, {3}}, game.view().sites.front().id}));
    const auto isEscorted = [](const game::Game& played) {
        return std::ranges::count(played.view().aircraft, geoscape::MissionKind::Escort, &AircraftView::mission) == 1;
    };
    EXPECT_TRUE(isEscorted(game));
}

TEST(Deputy, SendsNobodyAloneAgainstAnEscort) {
    const std::string escorted =
        busySky + R"(<plotting at-once="0"/><craft id="interceptor" hull="5000"/><craft id="fighter" hull="10"/>
        <task id="research" list="replace"><wave duty="survey" craft="scout" escorts="1" signature="9" escort-signature="9" stay-hours="9"/></task>)";
    const auto rules = test::mustLoad(test::loadWithMod(escorted));
    for (const bool hasWingman : {true, false}) {
        game::Game game = test::aGame(CommanderKind::Person, {}, *rules);
        test::must(game.submit(Delegate{geoscape::Department::Interception}));
        if (!hasWingman) {
            test::must(game.submit(SellAircraft{{geoscape::Side::Human, {2}}}));
        }
        EXPECT_EQ(test::playUntil(game, isChasing, 3 * oneDay), hasWingman);
        EXPECT_EQ(std::ranges::count(game.view().aircraft, geoscape::MissionKind::Intercept, &AircraftView::mission),
                  hasWingman ? 2 : 0);
    }
}

TEST(Alarm, StopsTheClockWhateverIsDelegatedOrSet) {
    PlayerView view;
    view.delegated[geoscape::Department::Interception] = true;
    Urgencies silent;
    silent.values.fill(Urgency::Log);
    EXPECT_EQ(urgencyOf({.kind = NoticeKind::AssaultInbound}, view, silent, true), Urgency::Pause);
}

TEST(StandingOrders, AskAboutWhatTheAnalystsTakeForBait) {
    const auto rules = test::mustLoad(test::loadWithMod(busySky + R"(<analysts routine-kills="0" routine-from-day="0"/>
        <operation id="snare" name="N" aim="heartland" worth="1000" description="D" advice="A" succeeded="S" foiled="F">
            <stage id="snare-set" task="air-superiority" name="N"><wave duty="survey" craft="harvester" stay-hours="9"/></stage><prize/></operation>
        <task id="air-superiority" from-day="0"/>)"));
    game::Game game = test::aGame(CommanderKind::Person, {}, *rules);
    const auto isBait = [](const ContactView& contact) { return contact.bait; };
    ASSERT_TRUE(test::playUntil(
        game, [&](const game::Game& played) { return std::ranges::any_of(played.view().contacts, isBait); },
        8 * oneDay));
    const PlayerView view = game.view();
    EXPECT_FALSE(std::ranges::find_if(view.contacts, isBait)->leftToOrders);
}

TEST(Styles, LetAModLowerTheOddsBelowTheirOwn) {
    const auto rules =
        test::mustLoad(test::loadWithMod(R"(<commander-interception good-odds="0.5" worst-odds="0.3"/>)"));
    EXPECT_EQ(rules->geo.styles.find("ground")->policies.interception.worstOdds, 0.5);
}

TEST(Styles, ChangeOnlyWhatTheyGiveAndFollowAModOfTheStandard) {
    const auto rules = test::mustLoad(test::loadWithMod(R"(<commander-supply cash-reserve="777"/>)"));
    const rules::CommanderRules& air = commander::strategyOf(CommanderKind::Air)->policies(rules->geo);
    EXPECT_EQ(air.supply.cashReserve, Money{777});
    EXPECT_GT(air.supply.interceptorsPerBase, rules->geo.commander.supply.interceptorsPerBase);
    for (const CommanderKind style :
         {CommanderKind::Air, CommanderKind::Ground, CommanderKind::Science, CommanderKind::Wide}) {
        EXPECT_NE(&commander::strategyOf(style)->policies(rules->geo), &rules->geo.commander);
    }
}

} // namespace lw::campaign::standing_orders
