/// An engagement that a test writes, on flat ground where its only alien is too far off to interfere.
#pragma once

#include "support/battle/battles.hpp"

#include <fmt/format.h>

namespace lw::test {

struct TrialParts {
    std::string main = R"(kind="reach")"; ///< The attributes of `goal`, which is 35 m east of the transport.
    std::string side = R"(kind="reach")"; ///< Those of `extra`, which is 35 m south of it.
    std::string forces = {};              ///< In the engagement.
    std::string scenario = {};            ///< In the scenario.
    std::string map = {};
    std::string rules = {};
};

class Trial {
public:
    explicit Trial(const TrialParts& parts = {}) : rules_(mustLoad(loadWithMod(modOf(parts)))) {}

    battle::Battle begin(std::uint64_t seed = 1) const {
        return {rules_->battle, scenarioSetup("trial", seed, battle::Tactic::Auto, rules_->battle)};
    }

    battle::BattleResult fight(const std::vector<battle::Order>& orders = {}) const {
        battle::Battle battle = begin();
        for (const battle::Order& order : orders) {
            EXPECT_TRUE(succeeds(battle.apply(order)));
        }
        fightOut(battle);
        return battle.result();
    }

    static std::string modOf(const TrialParts& parts) {
        return fmt::format(R"(
            <engagement id="trial" name="Trial" site="landing" briefing="Go.">
              <objective id="goal" name="Goal" main="true" worth="3" {}/>
              <objective id="extra" name="Extra" worth="1" {}/>{}
            </engagement>
            <character id="sleeper" start="idle"><state id="idle" pipe="keep-hidden"/></character>
            <scenario id="trial" name="Trial" briefing="Go." site="landing" biome="farmland" race="ashen" engagement="trial">{}
              <map side-m="160" start-x="15" start-y="20" rally-x="20" rally-y="20" objective-x="150" objective-y="150">
                <patch x="0" y="0" width="160" depth="160" ground="grass" feature="none" height-m="1"/>
                <alien unit="ashen" character="sleeper" x="152" y="152" count="4"/>
                <objective id="goal" x="50" y="20" to-x="{}" to-y="20"/>
                <objective id="extra" x="15" y="55"/>{}
              </map>
            </scenario>{})",
                           parts.main, parts.side, parts.forces, parts.scenario,
                           parts.main.find("to=") == std::string::npos ? 15 : 110, parts.map, parts.rules);
    }

private:
    std::unique_ptr<const rules::Ruleset> rules_;
};

inline bool met(const battle::BattleResult& result, std::string_view objective) {
    return std::ranges::find(result.objectives, objective, &battle::ObjectiveResult::id)->met;
}

inline battle::Battle anEngagement(std::string_view id, std::uint64_t seed = 1) {
    return {battleRules(), battle::setupFor(battleRules(), *battleRules().engagements.find(id), {seed})};
}

inline std::vector<std::string> engagementIds() {
    const std::vector<std::string_view> ids = battleRules().engagements.ids();
    return {ids.begin(), ids.end()};
}

inline std::string testNameOf(const testing::TestParamInfo<std::string>& given) {
    std::string name = given.param;
    std::ranges::replace(name, '-', '_');
    return name;
}

} // namespace lw::test
