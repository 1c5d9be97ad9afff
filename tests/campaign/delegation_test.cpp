#include "support/campaign/quiet_game.hpp"

namespace lw::campaign::delegation {

using geoscape::Department;
using namespace test;

/// Which departments the recording shows to have given an order.
PerEnum<Department, bool> departmentsAtWork(const game::Game& game) {
    PerEnum<Department, bool> worked;
    for (const auto& entry : std::span(game.state().recording.entries).subspan(1)) {
        const auto* command = std::get_if<Command>(&entry.what);
        if (!command || std::holds_alternative<Delegate>(*command)) {
            continue;
        }
        if (std::holds_alternative<Intercept>(*command)) {
            worked[Department::Interception] = true;
        } else {
            worked[std::holds_alternative<QueueResearch>(*command) ? Department::Research : Department::Supply] = true;
        }
    }
    return worked;
}

TEST(Delegation, EachDepartmentIsHandedOverOnItsOwn) {
    const auto rules = mustLoad(loadWithMod(R"(<facility id="radar" radar-km="20000"/>
                                               <craft id="interceptor" range-km="50000" speed-kmh="9000"/>)"));
    for (const Department department : allOf<Department>()) {
        game::Game game = aGame(commander::CommanderKind::Person, {}, *rules);
        must(game.submit(Delegate{department}));
        play(game, 3 * oneDay);
        PerEnum<Department, bool> expected;
        expected[department] = true;
        EXPECT_EQ(departmentsAtWork(game).values, expected.values) << nameOf(department);
    }
}

TEST(Delegation, LeavesThePlayersOwnQueueAloneAndEndsWhenTakenBack) {
    QuietGame game;
    game.order(QueueResearch{game.topic("combat-drills")});
    game.order(Delegate{Department::Research});
    game.wait(oneDay);
    EXPECT_EQ(game->science().queue.size(), 1U);
    game.order(Delegate{Department::Research, false});
    game.wait(30 * oneDay);
    EXPECT_EQ(game->science().discoveries.size(), 1U);
}

TEST(Delegation, SupplyAccountsForWhatItSpendsAndKeepsThePlayersAircraftAndStaff) {
    QuietGame game(
        R"(<topic id="last-door" needs="first-contact" work-days="1"/> <difficulty id="veteran" funding="0.1"/>
        <base-plan id="headquarters" list="append"><built facility="hangar" column="4" row="2"/><aircraft craft="picket"/></base-plan>)");
    game.order(SetRestocking{false});
    game.order(QueueResearch{game.topic("last-door")});
    game.order(Delegate{Department::Supply});
    const int scientists = game.base().staff[rules::Staff::Scientist].present;
    Money expected = game.funds() + game.topic("first-contact")->grant;
    game.wait(10 * oneDay);
    EXPECT_EQ(game->view().aircraft.size(), 4U);
    EXPECT_GE(game.base().staff[rules::Staff::Scientist].present, scientists);
    const std::vector<game::DeputyOrder> orders = game->takeDeputyOrders();
    EXPECT_FALSE(orders.empty());
    for (const game::DeputyOrder& order : orders) {
        expected = expected - order.price;
    }
    EXPECT_EQ(game.funds(), expected);
}

TEST(StandardCommander, MakesRoomForTheLastTransportWhereNoHangarCanBeBuilt) {
    QuietGame game(withStock("lattice", 60) + withStock("drive-ring", 5) + R"(
        <topic id="last-door" needs="first-contact"/> <facility id="hangar" needs="the-root"/>
        <project id="global-transport" needs="first-contact" work-days="10"/>)");
    game->setCommander(commander::CommanderKind::Standard);
    const auto hasIt = [&](const game::Game& played) {
        return std::ranges::count(played.view().aircraft, game.project("global-transport")->aircraft,
                                  &AircraftView::type) > 0;
    };
    EXPECT_TRUE(playUntil(*game, hasIt, 30 * oneDay));
}

TEST(StandardCommander, PlaysToTheEndingThroughCommandsAlone) {
    const auto rules = mustLoad(loadWithMod(R"(<topic id="last-door" needs="first-contact" work-days="10"/>
        <campaign finale-crew="2"/> <craft id="transport" range-km="50000"/> <unit id="root" health="1"/>)"));
    game::Game game = aGame(commander::CommanderKind::Standard, {}, *rules);
    play(game, 200 * oneDay);
    EXPECT_EQ(game.view().standing, geoscape::Standing::Won);
    EXPECT_EQ(errorOf(game.check(SetRestocking{})), "The campaign is over.");
}

} // namespace lw::campaign::delegation
