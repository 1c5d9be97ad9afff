#include "support/campaign/quiet_game.hpp"

namespace lw::campaign::manufacture {

using namespace test;
using testing::HasSubstr;

constexpr geoscape::BaseId home = QuietGame::home;

/// Ten engineers make a slow one in a day, and 960 quick ones.
QuietGame aWorkshop() {
    return QuietGame(withStock("lattice", 10) + R"(<base-plan id="headquarters" engineers="10"/>
        <facility id="workshop" list="replace"/>
        <project id="slow" item="ember-cell" cost="1000" work-days="10"><part id="lattice" count="2"/></project>
        <project id="quick" item="lattice-stents" cost="1" work-days="0.010416666666667"/>
        <project id="plane" aircraft="interceptor" cost="1" work-days="10"/>)");
}

TEST(Manufacture, ManyEngineersOnACheapItemLoseNoWork) {
    QuietGame game = aWorkshop();
    game.order(QueueManufacture{home, game.project("quick"), 60});
    game.order(QueueManufacture{home, game.project("slow")});
    game.wait(1h);
    EXPECT_EQ(game.stockOf("lattice-stents"), 40);
    game.wait(1h);
    EXPECT_EQ(game.stockOf("lattice-stents"), 60);
    EXPECT_NEAR(game.base().jobs.at(0).done, 0.5 / 24, 1e-6);
}

TEST(Manufacture, EachJobFinishesOnTheDateShown) {
    QuietGame game = aWorkshop();
    game.order(QueueManufacture{home, game.project("slow"), 2});
    game.order(QueueManufacture{home, game.project("quick"), 333});
    game.order(HurryJob{home, game.base().jobs[1].id});
    for (const JobView& job : game.base().jobs) {
        game.waitUntil(job.finishes.value() - 1h);
        EXPECT_LT(game.base().stockOf(job.project->item), job.count);
        game.wait(1h);
        EXPECT_EQ(game.base().stockOf(job.project->item), job.count);
    }
    EXPECT_EQ(game.base().staff[rules::Staff::Engineer].idle, 10);
}

TEST(Manufacture, TakesItsPartsAtOnceAndGivesBackWhatWasNotMade) {
    QuietGame game = aWorkshop();
    EXPECT_EQ(game.refusalOf(QueueManufacture{home, game.project("slow"), 6}),
              "Lattice: it takes 12, and Berlin has 10.");
    game.order(QueueManufacture{home, game.project("slow"), 5});
    EXPECT_EQ(game.stockOf("lattice"), 0);
    game.wait(36h);
    game.order(CancelJob{home, game.base().jobs.at(0).id});
    EXPECT_EQ(game.stockOf("lattice"), 8);
    EXPECT_EQ(game.stockOf("ember-cell"), 1);
    EXPECT_EQ(game->accounts().flows[geoscape::Account::Manufacture], Money{-1000});
}

TEST(Manufacture, EngineersWhoLeaveChangeTheJobWithTheRoster) {
    QuietGame game = aWorkshop();
    game.order(QueueManufacture{home, game.project("slow")});
    game.wait(12h);
    game.order(DismissStaff{home, rules::Staff::Engineer, 10});
    EXPECT_EQ(game.base().jobs.at(0).finishes, std::nullopt);
    game.wait(3 * oneDay);
    EXPECT_NEAR(game.base().jobs.at(0).done, 0.5, 1e-9);
}

TEST(Manufacture, AnAircraftKeepsAHangarFromTheDayItIsOrdered) {
    QuietGame game = aWorkshop();
    const QueueManufacture plane{home, game.project("plane")};
    EXPECT_EQ(game.refusalOf(plane), "Berlin has no free hangar.");
    game.order(SellAircraft{game->view().aircraft[0].id});
    game.order(plane);
    EXPECT_THAT(game.refusalOf(BuyAircraft{home, game.rules().craft.find("picket")}), HasSubstr("no free hangar"));
    EXPECT_EQ(game.refusalOf(Demolish{home, {0, 0}}), "An aircraft needs it.");
    game.wait(oneDay);
    EXPECT_EQ(game->view().aircraft.size(), 3U);
}

TEST(Manufacture, NeedsAWorkshop) {
    QuietGame game = aWorkshop();
    EXPECT_EQ(game.refusalOf(QueueManufacture{game.foundMadrid(), game.project("quick")}), "Madrid has no workshop.");
}

} // namespace lw::campaign::manufacture
