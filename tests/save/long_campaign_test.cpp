/// Neither a campaign's age nor its wealth can keep it from being saved.

#include "core/history.hpp"
#include "geoscape/human/mourning.hpp"
#include "geoscape/theatre/council.hpp"
#include "geoscape/theatre/removal.hpp"
#include "save/archives.hpp"
#include "support/campaign/games.hpp"
#include "support/campaign/quiet_game.hpp"

#include <gmock/gmock.h>

namespace lw::save {
namespace {

using geoscape::CampaignLog;
using geoscape::Journal;

const std::string endless = R"(<council blocs-to-lose="1000" months-of-debt="1000" panic-fade-per-day="100"/>)";

TEST(History, IsThinnedInItsOlderPartAndStillSpansTheWhole) {
    std::vector<int> days;
    for (int day = 0; day < 10'000; ++day) {
        addThinning(days, day, 100);
        ASSERT_LE(days.size(), 100U);
    }
    EXPECT_EQ(days.front(), 0);
    EXPECT_TRUE(std::ranges::is_sorted(days));
    EXPECT_EQ(days[days.size() - 50], 9950);
}

TEST(LongCampaigns, StopGrowingAndKeepTheirTotals) {
    // Short, fast flights fill the journal in little time.
    test::QuietGame game(endless + R"(<task id="research" at-once="1" list="replace">
        <wave duty="survey" craft="scout" stay-hours="0.1"/></task><craft id="scout" speed-kmh="50000" cruise-kmh="50000"/>)");
    const geoscape::Theatre& theatre = game->state().campaign.theatre();
    const auto sizeAfter = [&](Duration span) {
        game.wait(span);
        return test::must(pack(game->state().campaign)).size();
    };
    const std::size_t full = sizeAfter(1900 * oneDay);
    EXPECT_LT(sizeAfter(700 * oneDay), full * 5 / 4);

    const Journal& journal = theatre.overmind.journal();
    EXPECT_GT(journal.tally().tasksStarted[rules::TaskKind::Research], Journal::mostEvents);
    EXPECT_LE(journal.history().size(), Journal::mostEvents);
    EXPECT_LE(journal.snapshots().size(), Journal::mostSnapshots);
    EXPECT_EQ(journal.snapshots().front().time, game.rules().campaign.start);
    EXPECT_LE(theatre.humans.log.readings.size(), CampaignLog::mostReadings);
    EXPECT_EQ(theatre.humans.log.months.size(), CampaignLog::mostMonths);
    EXPECT_EQ(theatre.humans.log.reviewed.ufosDetected + scoreSinceReview(theatre).ufosDetected,
              theatre.humans.contacts.everDetected());
}

TEST(LongCampaigns, KeepOnlyTheLatestLossesInTheHistoryOfBeliefs) {
    geoscape::StagedGlobe globe;
    geoscape::Overmind& mind = globe.theatre().overmind;
    for (int loss = 1; loss <= 300; ++loss) {
        mind.beliefsToMislead().noteLoss(earth::Position::at(0, loss / 2.0));
    }
    const std::size_t before = mind.journal().snapshots().size();
    ASSERT_TRUE(globe.runUntil([&] { return mind.journal().snapshots().size() > before; }, 30 * oneDay, oneDay));
    EXPECT_EQ(mind.beliefs().losses().size(), 300U);
    ASSERT_EQ(mind.journal().snapshots().back().losses.size(), 64U);
    EXPECT_EQ(mind.journal().snapshots().back().losses.back().place, earth::Position::at(0, 150));
}

TEST(LongCampaigns, CountTheSoldiersAndBattlesThatTheyNoLongerList) {
    geoscape::StagedGlobe globe;
    geoscape::Soldier veteran = globe.home().soldiers().front();
    const geoscape::Soldier recruit = globe.home().soldiers().back();
    for (int battle = 0; battle < 150; ++battle) {
        veteran.addService({.kills = 2});
    }
    EXPECT_EQ(veteran.record.size(), geoscape::Soldier::mostTours);
    EXPECT_EQ(veteran.battles(), 150);
    EXPECT_EQ(veteran.kills(), 300);

    for (int fallen = 0; fallen < 600; ++fallen) {
        mourn(globe.theatre().humans, {fallen == 0 ? veteran : recruit}, geoscape::Death::InBattle, geoscape::berlin(),
              globe.theatre().context());
    }
    const CampaignLog& campaignLog = globe.theatre().humans.log;
    EXPECT_EQ(campaignLog.soldiersLost, 600);
    EXPECT_EQ(campaignLog.memorial.size(), CampaignLog::mostOnMemorial);
    EXPECT_EQ(campaignLog.memorial.front().name, veteran.name);
}

TEST(LongCampaigns, BeginTheirRecordingAgainAndStillReplay) {
    const test::ScratchFolder folder;
    test::QuietGame game;
    for (std::size_t i = 0; i < game::Recording::mostEntries; ++i) {
        game.order(campaign::SetRestocking{i % 2 == 0});
    }
    game.wait(2 * oneDay);
    EXPECT_LT(game->state().recording.entries.size(), 10U);
    test::must(saveGame(*game, folder / "save"));
    EXPECT_EQ(test::must(replayFile(game->staticData(), folder / "save")), game->hash());
}

TEST(Money, AtTheMostThatTheRulesAllowCanBeSaved) {
    std::string rich = R"(<difficulty id="veteran" funding="10"/>)";
    for (const rules::BlocRule& bloc : test::shippedRules().geo.blocs) {
        rich += "<bloc id='" + bloc.id + "' funding='1000000000000'/>";
    }
    const std::string ruined =
        R"(<campaign rent="1000000000000"/><item id="rifle" bulk="1000"/><item id="vest" bulk="1000"/>)" +
        std::string(
            R"(<base-plan id="headquarters"><stock id="rifle" count="999"/><stock id="vest" count="999"/></base-plan>)");
    for (const std::string& mod : {rich, ruined}) {
        const test::ScratchFolder folder;
        test::QuietGame game(endless + mod);
        game.wait(220 * oneDay);
        EXPECT_GT(std::abs(game.funds().dollars), 1'000'000'000'000'000);
        test::must(saveGame(*game, folder / "save"));
        EXPECT_EQ(test::must(loadGame(game->staticData(), folder / "save")).view().funds, game.funds());
    }
}

} // namespace
} // namespace lw::save
