/// The computer player gives the same orders whatever lies in the topics that it has not been shown.

#include "support/campaign/quiet_game.hpp"

#include <gmock/gmock.h>

namespace lw::campaign::hidden_topics {

/// No relic is ever found, so `secret` and all that needs it stay hidden. With no aliens, so does the ending.
const std::string withSecrets = R"(<item id="relic" name="Relic" value="1"/>
    <topic id="secret" name="Secret" work-days="1" needs="heavy-airframes" specimen="relic"/>
    <topic id="deeper" name="Deeper" work-days="1" needs="secret"/>
    <project id="copy" item="relic" needs="secret" cost="1" work-days="1"/>)" +
                                test::withStock("lattice", 400);

/// The kind of each order in 40 days, and the hash of the campaign that they led to.
std::pair<std::vector<std::size_t>, std::uint64_t> ordersUnder(const std::string& common, const std::string& change) {
    const auto rules = geoscape::stagedRules(change, withSecrets + common);
    game::Game game = test::aGame(commander::CommanderKind::Standard, {}, *rules);
    test::play(game, 40 * oneDay);
    for (const char* id : {"secret", "deeper", "last-door"}) {
        EXPECT_EQ(game.science().statusOf(rules->geo.topics.find(id)), TopicStatus::Hidden) << id;
    }
    EXPECT_GT(game.science().discoveries.size(), 1U);
    std::vector<std::size_t> kinds;
    for (const auto& entry : game.state().recording.entries) {
        if (const auto* command = std::get_if<Command>(&entry.what)) {
            kinds.push_back(command->index());
        }
    }
    return {kinds, game.hash().value};
}

bool changesTheOrders(const std::string& change, const std::string& common = "") {
    return ordersUnder(common, change) != ordersUnder(common, "");
}

TEST(HiddenTopics, DoNotDrawResearchToWhatLeadsToThem) {
    EXPECT_FALSE(changesTheOrders(R"(<topic id="secret" grant="900000000"/>)"));
}

TEST(HiddenTopics, DoNotShowTheWayToTheEnding) {
    EXPECT_FALSE(
        changesTheOrders(R"(<topic id="last-door" needs="the-root long-transport ember-weapons combat-drills"/>)",
                         R"(<commander-research ending-return="100"/>)"));
}

TEST(HiddenTopics, HaveNoSpecimensKeptForThem) {
    EXPECT_FALSE(changesTheOrders(R"(<topic id="deeper" specimen="lattice" specimens="90"/>)"));
}

TEST(HiddenTopics, HaveNoPartsKeptForTheirProjects) {
    EXPECT_FALSE(changesTheOrders(R"(<project id="copy"><part id="lattice" count="200"/></project>)"));
}

TEST(HiddenTopics, AreUnlikeVisibleOnesWhichDoChangeTheOrders) {
    EXPECT_TRUE(changesTheOrders(R"(<topic id="heavy-airframes" work-days="1"/>)"));
}

} // namespace lw::campaign::hidden_topics
