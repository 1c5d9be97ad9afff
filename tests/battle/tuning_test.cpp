/// The features' traits and the leaders' doctrine, as mods change them.
#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

std::string problemsWithTuning(const std::string& mod) {
    return test::problemsOf(test::loadWithMod(mod));
}

TEST(FeatureRules, AModDecidesWhatStopsSightAndMovement) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(<feature id="bush" solid-m="8" walkable="false"/>)"));
    for (const bool shipped : {true, false}) {
        Field field(shipped ? test::battleRules().terrainTypes : modded->battle.terrainTypes);
        test::build(field, Feature::Bush, {25, 15}, {25, 25});
        EXPECT_EQ(field.walkable({25, 20}), shipped);
        EXPECT_EQ(lineOfFire(field, {20.5, 20.5}, {30.5, 20.5}), shipped);
    }
}

TEST(FeatureRules, OneWithNoStrengthSurvivesAnyBlast) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(<feature id="wall" strength=""/>)"));
    const Battle battle(modded->battle, setupFor(modded->battle, rules::SiteKind::Crash, {1}));
    Field field = *battle.view().field;
    field.reshape({20, 20}).feature = Feature::Wall;
    field.reshape({21, 20}).feature = Feature::Hull;
    Random random({1}, "blast");
    field.blast({21, 20.5}, 4, 1000, 0, random);
    EXPECT_EQ((field[{20, 20}].feature), Feature::Wall);
    EXPECT_EQ((field[{21, 20}].feature), Feature::Rubble);
}

TEST(FeatureRules, ThatWouldSpoilAMapAreRefused) {
    using testing::HasSubstr;
    EXPECT_THAT(problemsWithTuning(R"(<feature id="door" walkable="false"/>)"), HasSubstr("must be true"));
    EXPECT_THAT(problemsWithTuning(R"(<feature id="rock" walkable="true"/>)"), HasSubstr("must be false"));
    EXPECT_THAT(problemsWithTuning(R"(<feature id="none" solid-m="8"/>)"), HasSubstr("is taken"));
    EXPECT_THAT(problemsWithTuning(R"(<feature id="wall" remove="true"/>)"), HasSubstr("needs a <feature>"));
    EXPECT_THAT(problemsWithTuning(R"(<feature id="wall" solid-m="13"/>)"), HasSubstr("from 0 to 12"));
}

TEST(DoctrineRules, EachSideInheritsWhatItLeavesOut) {
    const auto modded =
        test::mustLoad(test::loadWithMod(R"(<doctrine id="standard" captors="3"/><doctrine id="squad" lull-s="9"/>)"));
    EXPECT_EQ(modded->battle.squadDoctrine().captors, 3);
    EXPECT_EQ(modded->battle.squadDoctrine().lull, 9s);
    EXPECT_EQ(modded->battle.alienDoctrine().lull, 7s);
}

TEST(DoctrineRules, TheLeaderKeepsToItsOwnSides) {
    const auto planningTimeUnder = [](const std::string& mod) {
        const auto modded = test::mustLoad(test::loadWithMod(mod));
        Battle battle(modded->battle, test::scenarioSetup("cove", 1, Tactic::Auto, modded->battle));
        test::runToPhase(battle, Phase::Plan);
        const Duration began = battle.elapsed();
        test::runToPhase(battle, Phase::MoveUp);
        return battle.elapsed() - began;
    };
    EXPECT_EQ(planningTimeUnder(R"(<doctrine id="squad" planning-s="12"/>)"), 12s);
    EXPECT_EQ(planningTimeUnder(R"(<doctrine id="aliens" planning-s="12"/>)"), 2s);
}

TEST(DoctrineRules, MustBeWholeAndInRange) {
    using testing::HasSubstr;
    EXPECT_THAT(problemsWithTuning(R"(<doctrine id="squad" raid-flankers-one-in="0"/>)"), HasSubstr("from 2 to 64"));
    EXPECT_THAT(problemsWithTuning(R"(<doctrine id="squad" extends=""/>)"), HasSubstr("closing-m"));
    EXPECT_THAT(problemsWithTuning(R"(<doctrine id="aliens" remove="true"/>)"), HasSubstr("needs a <doctrine>"));
}

} // namespace
} // namespace lw::battle
