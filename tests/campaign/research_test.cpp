#include "support/campaign/quiet_game.hpp"
#include "words/names.hpp"

namespace lw::campaign::research {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

/// Ten scientists take a day over each.
std::string smallTree() {
    return R"(<base-plan id="headquarters" scientists="10"/>
        <topic id="a" name="A" work-days="10" question="?" grant="1000"><passage>At {base}, on day {days}.</passage>
            <passage if="soldier-fell">We mourn {last-fallen}.</passage><passage unless="soldier-fell">All live.</passage></topic>
        <topic id="b" name="B" work-days="10" question="?" needs="a"><passage>B.</passage></topic>
        <topic id="c" name="C" work-days="10" question="?" needs="b" specimen="rifle" specimens="2"><passage>C.</passage></topic>)";
}

std::vector<std::string> queueOf(QuietGame& game) {
    std::vector<std::string> ids;
    std::ranges::transform(game->science().queue, std::back_inserter(ids),
                           [](const QueuedTopic& queued) { return queued.topic->id; });
    return ids;
}

TEST(Research, QueuesWhatATopicNeedsAndDropsWhatNeedsIt) {
    QuietGame game(smallTree());
    game.order(QueueResearch{game.topic("first-contact")});
    game.order(QueueResearch{game.topic("c")});
    EXPECT_THAT(queueOf(game), ElementsAre("first-contact", "a", "b", "c"));
    game.order(QueueResearch{game.topic("b"), true});
    EXPECT_THAT(queueOf(game), ElementsAre("a", "b", "first-contact", "c"));
    game.order(DropResearch{game.topic("b")});
    EXPECT_THAT(queueOf(game), ElementsAre("a", "first-contact"));
}

TEST(Research, EachTopicFinishesOnTheDateShown) {
    QuietGame game(smallTree() + R"(<topic id="a" research-bonus="0.5"/><facility id="laboratory" pace="0.73"/>)");
    game.order(QueueResearch{game.topic("c")});
    for (const QueuedTopic& queued : game->science().queue) {
        game.waitUntil(queued.finishes.value() - 1h);
        EXPECT_FALSE(game.knows(queued.topic->id)) << queued.topic->id;
        game.wait(1h);
        EXPECT_TRUE(game.knows(queued.topic->id)) << queued.topic->id;
    }
    EXPECT_EQ(game->science().discoveries.size(), 3U);
}

TEST(Research, KeepsTheWorkOnATopicThatIsSetAsideAndTakesItsSpecimenOnce) {
    QuietGame game(smallTree());
    game.order(SetRestocking{false});
    const int rifles = game.stockOf("rifle");
    game.order(QueueResearch{game.topic("c")});
    game.wait(2 * oneDay + 12h);
    game.order(DropResearch{game.topic("c")});
    game.wait(oneDay);
    game.order(QueueResearch{game.topic("c")});
    game.wait(12h);
    EXPECT_TRUE(game.knows("c"));
    EXPECT_EQ(game.stockOf("rifle"), rifles - 2);
}

TEST(Research, PassesOverATopicThatLacksItsSpecimenAndComesBackToIt) {
    QuietGame game(smallTree() + R"(<topic id="a" specimen="shotgun"/>)");
    game.order(QueueResearch{game.topic("a")});
    game.order(QueueResearch{game.topic("first-contact")});
    EXPECT_EQ(game->science().statusOf(game.topic("a")), TopicStatus::Lacking);
    EXPECT_EQ(game->science().queue[0].finishes, std::nullopt);
    EXPECT_EQ(game->view().researching, game.topic("first-contact"));
    game.order(Buy{QuietGame::home, game.item("shotgun")});
    game.wait(game.rules().campaign.delivery + 25h);
    EXPECT_TRUE(game.knows("a"));
}

TEST(Research, ATopicIsHiddenUntilItsSpecimenHasBeenSeen) {
    QuietGame game;
    EXPECT_EQ(game->science().statusOf(game.topic("coil-weapons")), TopicStatus::Hidden);
    EXPECT_EQ(game.refusalOf(QueueResearch{game.topic("lattice")}), "The scientists have nothing to go on.");
    EXPECT_EQ(game.refusalOf(QueueManufacture{QuietGame::home, game.project("coil-rifle")}), "It needs research.");
    QuietGame finder(withStock("lattice", 1));
    EXPECT_EQ(finder->science().statusOf(finder.topic("coil-weapons")), TopicStatus::Locked);
}

TEST(Research, QuestioningACaptiveBeforeAPrerequisiteIsKnownLocksNothingAway) {
    const std::string mod = smallTree() + withStock("ashen-captive", 1) + R"(
        <topic id="talk" name="Talk" work-days="10" question="?" specimen="ashen-captive"><passage>.</passage></topic>
        <topic id="prize" name="Prize" work-days="10" question="?" needs="talk a"><passage>.</passage></topic>)";
    for (const auto& order : {std::array{"talk", "a", "prize"}, std::array{"a", "talk", "prize"}}) {
        QuietGame game(mod);
        for (const char* id : order) {
            game.order(QueueResearch{game.topic(id)});
            game.wait(oneDay);
        }
        EXPECT_TRUE(game.knows("prize")) << order[0];
        EXPECT_EQ(game.stockOf("ashen-captive"), 0);
    }
}

TEST(Research, ScientistsWhoLeaveChangeTheDateAtOnce) {
    QuietGame game(smallTree());
    game.order(QueueResearch{game.topic("a")});
    game.order(DismissStaff{QuietGame::home, rules::Staff::Scientist, 5});
    EXPECT_EQ(game->science().queue[0].finishes, game->now() + 2 * oneDay);
    game.order(DismissStaff{QuietGame::home, rules::Staff::Scientist, 5});
    EXPECT_EQ(game->science().queue[0].finishes, std::nullopt);
    game.wait(5 * oneDay);
    EXPECT_FALSE(game.knows("a"));
}

TEST(Research, ScientistsWithNoWorkOrNoBenchAreIdle) {
    QuietGame game(smallTree() + R"(<facility id="laboratory" scientists="8"/>)");
    EXPECT_EQ(game.base().staff[rules::Staff::Scientist].idle, 10);
    game.order(QueueResearch{game.topic("a")});
    EXPECT_EQ(game.base().staff[rules::Staff::Scientist].idle, 2);
    EXPECT_EQ(game->science().pace, 8);
}

TEST(Research, LaboratoriesSideBySideHelpEachOther) {
    const auto paceWithSecondAt = [](rules::GridCell corner) {
        QuietGame game(smallTree());
        game.order(BuildFacility{QuietGame::home, game.facility("laboratory"), corner});
        game.wait(game.facility("laboratory")->buildTime);
        return game->science().pace;
    };
    EXPECT_EQ(paceWithSecondAt({4, 3}), 10);
    EXPECT_NEAR(paceWithSecondAt({2, 5}), 11, 0.001);
}

TEST(Research, AReportTellsOfTheCampaignAsItStoodAndPaysItsGrant) {
    QuietGame game(smallTree());

    game.order(QueueResearch{game.topic("a")});
    game.wait(9 * oneDay);
    EXPECT_THAT(shownReport(game->science().discoveries.at(0)),
                ElementsAre(verbatim("At Berlin, on day 1."), verbatim("All live.")));
    EXPECT_EQ(game->accounts().flows[geoscape::Account::Grants], Money{1000});
}

TEST(Research, UnlocksWhatNeedsItAndRaisesDecryption) {
    QuietGame game(smallTree() + R"(<topic id="a" decryption="tasks"/><item id="shotgun" needs="a"/>)");
    const Buy shotgun{QuietGame::home, game.item("shotgun")};
    EXPECT_THAT(game.refusalOf(shotgun), HasSubstr("needs research: A"));
    game.order(QueueResearch{game.topic("a")});
    game.wait(oneDay);
    EXPECT_TRUE(succeeds(game->check(shotgun)));
    EXPECT_EQ(game->intelligence().decryption, rules::Decryption::Tasks);
}

TEST(Research, TheLastTopicOpensTheFinalAssault) {
    QuietGame game(smallTree() + R"(<topic id="last-door" needs="a" work-days="10"/>)");
    EXPECT_EQ(game->science().objective, game.topic("a"));
    game.order(QueueResearch{game.topic("last-door")});
    game.wait(2 * oneDay);
    EXPECT_FALSE(game->science().objective);
    EXPECT_EQ(game->view().sites.at(0).kind, rules::SiteKind::Finale);
}

} // namespace lw::campaign::research
