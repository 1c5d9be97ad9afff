/// Whatever a mod asks for, a battle holds only so many, and a tick does only so much.

#include "battle/battle.hpp"
#include "battle/decision/effort.hpp"
#include "support/rules/shipped_rules.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

std::string scenarioOf(const std::string& map) {
    return R"(<scenario id="s" name="S" briefing="b" site="landing" biome="desert" race="ashen">
        <map start-x="10" start-y="10" rally-x="20" rally-y="20" objective-x="100" objective-y="100">)" +
           map + "</map></scenario>";
}

struct Fought {
    BattleResult result;
    std::size_t mostInATick = 0; ///< Of the cells searched.
    std::size_t inAll = 0;
};

Fought fightUnder(const std::string& mod, const char* scenario, Tactic tactic = Tactic::Auto) {
    const auto rules = test::mustLoad(test::loadWithMod(mod));
    BattleSetup setup = setupFor(*rules->battle.scenarios.find(scenario), {2});
    setup.tactic = tactic;
    Battle battle(rules->battle, setup);
    Fought fought;
    while (!battle.finished()) {
        const std::size_t before = battle.cellsSearched();
        battle.tick();
        battle.takeAllEvents();
        fought.mostInATick = std::max(fought.mostInATick, battle.cellsSearched() - before);
        fought.inAll += battle.cellsSearched() - before;
    }
    fought.result = battle.result();
    return fought;
}

void expectBoundedWork(const Fought& fought) {
    const std::size_t agents = fought.result.soldiers.size() + static_cast<std::size_t>(fought.result.aliens);
    const auto ticks = static_cast<std::size_t>(fought.result.duration / tickLength);
    EXPECT_LT(fought.mostInATick, 2 * effort::mostInATick);
    EXPECT_LT(fought.inAll, agents * (2 * effort::mostDebt + ticks * 2 * effort::repaidEachTick));
}

TEST(BattleLimits, SoldiersNeitherTurnTheirKillsNorSummon) {
    const int crew = fightUnder("", "cove").result.aliens;
    const Fought fought = fightUnder(
        R"(<unit id="cover" turns-kills-into="husk" summon-s="1" summon-most="9"><summons id="cover"/></unit>)",
        "cove");
    EXPECT_GT(fought.result.aliensDead, 0);
    EXPECT_EQ(fought.result.aliens, crew);
}

TEST(BattleLimits, SummonsStopAtTheMostAliens) {
    const Fought fought =
        fightUnder(R"(<unit id="ashen" summon-s="1" summon-most="32"><summons id="ashen"/></unit>)", "cove");
    EXPECT_GT(fought.result.aliens, mostAliens / 2);
    EXPECT_LE(fought.result.aliens, mostAliens);
}

TEST(BattleLimits, AMapPlacesNoMoreThanTheMostAliens) {
    EXPECT_EQ(
        fightUnder(scenarioOf(repeated(R"(<alien unit="ashen" x="60" y="60" count="64"/>)", 10)), "s").result.aliens,
        mostAliens);
}

TEST(BattleLimits, PipesThatOnlySearchDoBoundedWork) {
    std::string mod;
    for (const rules::PipeRule& pipe : test::shippedRules().battle.pipes) {
        mod += "<pipe id='" + pipe.id + "' list='replace'>" +
               repeated("<locate place='vantage' within-m='90' optional='true'/><find-path optional='true'/>", 6) +
               "</pipe>";
    }
    expectBoundedWork(fightUnder(mod, "cove"));
}

TEST(BattleLimits, AMazeTakesBoundedWork) {
    expectBoundedWork(fightUnder(
        scenarioOf(R"(<building x="0" y="0" width="128" depth="128"/><alien unit="ashen" x="100" y="100" count="5"/>)"),
        "s", Tactic::Frontal));
}

TEST(Furnishing, GoesByAFacilitysDataAndNotItsName) {
    const auto rules = test::mustLoad(test::loadWithMod(R"(<facility id="quarters" name="Radar lab"/>
        <facility id="stores" name="Hangar"/><facility id="range" furnishing="drums"/>)"));
    const auto furnishingOf = [&](const char* id) { return rules->geo.facilities.find(id)->furnishing; };
    EXPECT_EQ(furnishingOf("quarters"), rules::Furnishing::Bunks);
    EXPECT_EQ(furnishingOf("stores"), rules::Furnishing::Crates);
    EXPECT_EQ(furnishingOf("range"), rules::Furnishing::Drums);

    BattleSetup setup = setupFor(rules->battle, rules::SiteKind::Base, {});
    setup.base = {
        {0, 0, {RoomKind::Lift}, true},
        {1, 0, {RoomKind::Facility, rules->geo.facilities.find("quarters")}, false, furnishingOf("quarters")}};
    const Battle battle(rules->battle, setup);
    EXPECT_EQ(battle.view().field->rooms.at(1).furnishing, rules::Furnishing::Bunks);
}

} // namespace
} // namespace lw::battle
