/// The computer player gets out of the holes that a war leaves it in.

#include "support/campaign/quiet_game.hpp"

#include <gmock/gmock.h>

namespace lw::campaign {
namespace {

bool hasTransport(const game::Game& game) {
    return std::ranges::any_of(game.view().aircraft, [](const AircraftView& each) { return each.type->seats > 0; });
}

/// The blocs pay nothing, so only what is in hand can be spent.
const std::string penniless =
    R"(<difficulty id="veteran" funding="0" starting-funds="0"/><council months-of-debt="1000"/>
    <campaign soldier-upkeep="0" scientist-upkeep="0" engineer-upkeep="0" resale="1"/>
    <craft id="assault-transport" needs="" price="90000000"/>)";

TEST(StandardCommander, WithNoTransportBuysOneThatItCanAfford) {
    test::QuietGame game(penniless + R"(<craft id="transport" price="3000000"/><item id="ember" value="100000"/>)" +
                         test::withStock("ember", 12));
    game.order(SellAircraft{game->view().aircraft.at(2).id});
    ASSERT_FALSE(hasTransport(*game));
    game->setCommander(commander::CommanderKind::Standard);
    EXPECT_TRUE(test::playUntil(*game, hasTransport, 10 * oneDay));
}

TEST(StandardCommander, RecoversBeforeItRaidsTheStrongholdAgain) {
    // The ending opens at once, time is short from the start, and the aliens cannot be beaten.
    test::QuietGame game(R"(<topic id="first-contact" opens-finale="true" work-days="1"/><council blocs-to-lose="1"/>
        <campaign finale-panic="0" healing-days="0" finale-crew="6"/><craft id="transport" range-km="90000" speed-kmh="9000"/>
        <grade id="levy" list="replace"><gear health="9000" front-armour="900" rear-armour="900" damage="20"/></grade>)");
    game.order(QueueResearch{game.topic("first-contact")});
    game->setCommander(commander::CommanderKind::Standard);
    std::vector<GameTime> raids;
    for (int raid = 1; raid <= 2; ++raid) {
        ASSERT_TRUE(test::playUntil(*game, [&](const game::Game& each) { return each.view().battlesFought == raid; }));
        raids.push_back(game->now());
    }
    EXPECT_EQ(game->view().battlesWon, 0);
    EXPECT_GE(raids[1] - raids[0], 21 * oneDay);
}

TEST(StandardCommander, HiresTheSquadThatAModAsksFor) {
    test::QuietGame game(R"(<commander-supply scout-hired="6"/>)");
    game->setCommander(commander::CommanderKind::Standard);
    game.wait(40 * oneDay);
    EXPECT_EQ(std::ranges::count(game.base().soldiers, rules::Role::Scout, &SoldierView::role), 6);
}

TEST(StandardCommander, HasItsOddsChecked) {
    EXPECT_THAT(test::problemsOf(test::loadWithMod(R"(<commander-interception worst-odds="0.9"/>)")),
                testing::HasSubstr("is more than good-odds"));
}

} // namespace
} // namespace lw::campaign
