#include "geoscape/theatre/council.hpp"
#include "geoscape/theatre/removal.hpp"
#include "support/geoscape/staged_globe.hpp"

namespace lw::geoscape::council {

void frighten(StagedGlobe& globe, std::string_view bloc, double amount) {
    Theatre& theatre = globe.theatre();
    theatre.blocs.frighten(globe.rules().blocs.find(bloc), amount, theatre.context());
}

const Bloc& blocOf(StagedGlobe& globe, std::string_view id) {
    return *std::ranges::find(globe.theatre().blocs.all(), globe.rules().blocs.find(id), &Bloc::rule);
}

void toNextReview(StagedGlobe& globe) {
    const GameTime review = nextReview(globe.geo().now());
    globe.runUntil([&] { return globe.geo().now() >= review; }, 32 * oneDay, 1h);
}

TEST(Council, FundingThatIsCutAgainAndAgainStopsAtZero) {
    StagedGlobe globe(R"(<council funding-loss="1"/>)");
    Money last = blocOf(globe, "oceania").funding(globe.rules().council, 1);
    for (int cut = 0; cut < 20; ++cut) {
        frighten(globe, "oceania", 15);
        const Money now = blocOf(globe, "oceania").funding(globe.rules().council, 1);
        EXPECT_TRUE(now >= Money{} && now <= last);
        last = now;
    }
    EXPECT_EQ(last, Money{});
}

TEST(Council, SaysHowHighPanicHasRisen) {
    StagedGlobe globe;
    frighten(globe, "oceania", 12);
    frighten(globe, "oceania", 3.4);
    EXPECT_EQ(globe.theatre().notices().takeUnread().back().count, 15);
}

TEST(Council, ABlocWaversForAMonthBeforeItLeaves) {
    StagedGlobe globe(R"(<council panic-fade-per-day="0" spread="0"/>)");
    frighten(globe, "oceania", 100);
    frighten(globe, "east-asia", 100);
    toNextReview(globe);
    EXPECT_EQ(globe.count(NoticeKind::BlocWavering), 2);
    EXPECT_EQ(globe.count(NoticeKind::BlocLeft), 0);
    globe.theatre().blocs.calm(globe.rules().blocs.find("east-asia"), 60);
    toNextReview(globe);
    EXPECT_TRUE(blocOf(globe, "oceania").left);
    EXPECT_EQ(blocOf(globe, "oceania").funding(globe.rules().council, 1), Money{});
    EXPECT_FALSE(blocOf(globe, "east-asia").left || blocOf(globe, "east-asia").wavering);
}

TEST(Defeat, ByBlocsLeavingComesAfterAWarning) {
    StagedGlobe globe(R"(<council blocs-to-lose="2" panic-fade-per-day="0"/>)");
    frighten(globe, "oceania", 100);
    frighten(globe, "east-asia", 100);
    toNextReview(globe);
    EXPECT_EQ(globe.count(NoticeKind::CouncilWarning), 1);
    EXPECT_EQ(globe.theatre().standing, Standing::Running);
    toNextReview(globe);
    EXPECT_EQ(globe.theatre().defeat, Defeat::BlocsLeft);
    EXPECT_EQ(globe.count(NoticeKind::CampaignLost), 1);
}

TEST(Defeat, ByDebtTakesTwoReviewsRunning) {
    StagedGlobe globe;
    const auto transact = [&](std::int64_t millions) {
        globe.theatre().humans.ledger.enter(Account::Market, Money{millions * 1'000'000});
    };
    transact(-100);
    toNextReview(globe);
    EXPECT_EQ(globe.count(NoticeKind::InDebt), 1);
    transact(100);
    toNextReview(globe);
    transact(-100);
    toNextReview(globe);
    EXPECT_EQ(globe.theatre().standing, Standing::Running);
    toNextReview(globe);
    EXPECT_EQ(globe.theatre().defeat, Defeat::Debt);
}

TEST(Defeat, ComesWithTheLastBaseWhoseSoldiersAreMourned) {
    StagedGlobe globe;
    const auto soldiers = globe.home().soldiers().size();
    removeBase(globe.theatre(), globe.home().id());
    EXPECT_EQ(globe.theatre().defeat, Defeat::BasesLost);
    EXPECT_EQ(globe.theatre().humans.log.memorial.size(), soldiers);
}

TEST(Council, TheForecastOfPanicComesTrueInAQuietMonth) {
    StagedGlobe globe(
        R"(<base-plan id="headquarters" list="append"><built facility="liaison" column="3" row="2"/></base-plan>)");
    frighten(globe, "western-europe", 60);
    frighten(globe, "oceania", 60);
    const Reading forecast = forecastReview(globe.theatre());
    toNextReview(globe);
    const Reading& held = globe.theatre().humans.log.months.at(0).after;
    EXPECT_EQ(held.funds, forecast.funds);
    for (std::size_t i = 0; i < held.blocs.size(); ++i) {
        EXPECT_DOUBLE_EQ(held.blocs[i].panic, forecast.blocs[i].panic);
    }
    EXPECT_LT(blocOf(globe, "western-europe").panic, blocOf(globe, "oceania").panic - 1);
}

} // namespace lw::geoscape::council
