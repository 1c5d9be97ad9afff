/// The tactician's plans, and the forces of a battle that is fought on its own.
#include "battle/opening_plans.hpp"
#include "campaign/bridge/battle_bridge.hpp"
#include "commander/battle_planning.hpp"
#include "support/battle/trials.hpp"
#include "support/campaign/games.hpp"

#include <gmock/gmock.h>

namespace lw::campaign {
namespace {

battle::OpeningPlan planFor(std::string_view engagement, std::uint64_t seed = 1) {
    return commander::choosePlan(test::anEngagement(engagement, seed).view(), test::shippedRules(),
                                 test::shippedRules().geo.commander.planning);
}

TEST(Tactician, HurriesAgainstAClockAndCreepsToWhatMustBeUnseen) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        EXPECT_EQ(planFor("stop-takeoff", seed).tempo, battle::Tempo::Swift);
        EXPECT_EQ(planFor("sabotage", seed).tempo, battle::Tempo::Quiet);
        EXPECT_EQ(planFor("sabotage", seed).objective, "line");
    }
}

TEST(Tactician, ScoresMoreThanTheLeaderAlone) {
    int gain = 0;
    for (const char* id : {"downed-pilot", "stop-takeoff", "free-abductees", "seize-core", "sabotage"}) {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            battle::Battle alone = test::anEngagement(id, seed);
            battle::Battle planned = alone;
            for (const battle::Order& order : ordersFor(planFor(id, seed))) {
                ASSERT_TRUE(planned.apply(order));
            }
            test::fightOut(alone);
            test::fightOut(planned);
            gain += planned.result().score() - alone.result().score();
        }
    }
    EXPECT_GT(gain, 25 * 8);
}

TEST(Tactician, GivesItsPlanAsOrdersAndTheStandardCommanderGivesNone) {
    for (const auto kind : {commander::CommanderKind::Standard, commander::CommanderKind::Tactician}) {
        game::Game game = test::aGame(kind);
        const auto fighting = [](const game::Game& each) {
            return each.battle() != nullptr && each.battle()->elapsed() > Duration{};
        };
        ASSERT_TRUE(test::playUntil(game, fighting, 200 * oneDay, 1min));
        EXPECT_EQ(game.battle()->orders().size(), kind == commander::CommanderKind::Tactician ? 3 : 0);
    }
}

TEST(UsualForces, AreRecruitsEarlyInTheWarAndVeteransAtItsEnd) {
    const auto soldierIn = [](std::string_view id) {
        return usualSetupOf(*test::battleRules().engagements.find(id), test::shippedRules(), {1}).squad.front();
    };
    EXPECT_FALSE(soldierIn("secure-wreck").kit);
    EXPECT_TRUE(soldierIn("the-root").kit);
    EXPECT_GT(soldierIn("the-root").skills.aim, soldierIn("secure-wreck").skills.aim);
}

} // namespace
} // namespace lw::campaign
