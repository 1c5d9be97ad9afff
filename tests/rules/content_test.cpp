#include "support/rules/shipped_rules.hpp"

#include <gmock/gmock.h>

namespace lw::rules::content {

using namespace test;
using testing::HasSubstr;

const GeoRules& shipped() {
    return shippedRules().geo;
}

TEST(Content, ThereIsEnoughOfIt) {
    EXPECT_GE(shipped().facilities.size(), 16U);
    EXPECT_GE(shipped().topics.size(), 60U);
    EXPECT_GE(shipped().projects.size(), 30U);
    EXPECT_GE(shipped().items.size(), 50U);
}

TEST(Content, WeaponsAndArmourComeInThreeTiers) {
    for (const Slot slot : {Slot::Weapon, Slot::Armour}) {
        for (const int tier : {1, 2, 3}) {
            const auto isOne = [&](const ItemRule& item) {
                return item.gear && item.gear->slot == slot && item.tier == tier;
            };
            EXPECT_GE(std::ranges::count_if(shipped().items, isOne), 3) << nameOf(slot) << tier;
        }
    }
}

bool unlocksSomething(Ref<TopicRule> topic) {
    const auto needsIt = [&](const auto& rule) { return rule.needs == topic; };
    return std::ranges::any_of(shipped().projects, needsIt) || std::ranges::any_of(shipped().items, needsIt) ||
           std::ranges::any_of(shipped().facilities, needsIt) || std::ranges::any_of(shipped().craft, needsIt) ||
           std::ranges::any_of(shipped().ruses, needsIt) ||
           std::ranges::any_of(shipped().topics,
                               [&](const TopicRule& next) { return std::ranges::count(next.needs, topic) > 0; });
}

TEST(Content, EveryTopicHasAnEffectAndAPassageThatIsAlwaysTold) {
    for (const TopicRule& topic : shipped().topics) {
        const bool hasBonus = std::ranges::any_of(topic.bonus.values, [](double share) { return share > 0; });
        EXPECT_TRUE(unlocksSomething(topic) || hasBonus || topic.weakness || topic.calm > 0 || topic.grant > Money{} ||
                    topic.decryption != Decryption::None || topic.opensFinale || topic.unmasks || topic.design > 0 ||
                    topic.guardsAgainst || topic.overcomes)
            << topic.id;
        const auto isAlwaysTold = [](const Passage& passage) { return !passage.onlyIf && !passage.unless; };
        EXPECT_TRUE(std::ranges::any_of(topic.report, isAlwaysTold)) << topic.id;
    }
}

TEST(Content, AReportNamesTheFallenOrALostBlocOnlyIfThereIsOne) {
    for (const TopicRule& topic : shipped().topics) {
        for (const Passage& passage : topic.report) {
            const auto quotes = [&](const char* fact) { return passage.text.find(fact) != std::string::npos; };
            EXPECT_TRUE(!quotes("{last-fallen}") || passage.onlyIf == Circumstance::SoldierFell) << topic.id;
            EXPECT_TRUE(!quotes("{lost-bloc}") || passage.onlyIf == Circumstance::BlocLeft) << topic.id;
            EXPECT_TRUE(topic.specimen || !(quotes("{place}") || quotes("{finder}"))) << topic.id;
        }
    }
}

TEST(Content, EveryItemCanBeHad) {
    for (const ItemRule& item : shipped().items) {
        const auto leavesIt = [&](const CraftType& craft) { return countIn(craft.salvage, item) > 0; };
        EXPECT_TRUE(item.price || item.unit || std::ranges::any_of(shipped().craft, leavesIt) ||
                    countIn(shipped().overmind.outpostSalvage, item) > 0 ||
                    std::ranges::count(shipped().projects, Ref(item), &ProjectRule::item) > 0)
            << item.id;
    }
}

TEST(Content, TheMarketNeverPaysMoreThanItAsks) {
    for (const ItemRule& item : shipped().items) {
        EXPECT_TRUE(!item.price || item.value <= *item.price) << item.id;
    }
}

TEST(ResearchTree, ACircleAndAnEndingOutOfReachAreReported) {
    EXPECT_THAT(problemsOf(loadWithMod(R"(<topic id="lattice" needs="coil-weapons"/>)")),
                HasSubstr("makes a circle: lattice needs coil-weapons needs lattice"));
    EXPECT_THAT(problemsOf(loadWithMod(R"(<overmind most-outposts="0"/>)")),
                HasSubstr("the ending cannot be reached: 'relay-core' needs the item 'relay-core'"));
}

} // namespace lw::rules::content
