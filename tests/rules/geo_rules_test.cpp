#include "support/rules/shipped_rules.hpp"

#include <gmock/gmock.h>

namespace lw::rules::geo_rules {

using namespace test;
using testing::AllOf;
using testing::HasSubstr;

TEST(GeoRules, AModChangesOnlyWhatItGives) {
    const auto rules = mustLoad(loadWithMod(R"(<craft id="interceptor" name="Faucon" speed-kmh="4200.5"/>
                                               <difficulty id="veteran" starting-funds="5000000"/>)"));
    const CraftType& craft = *rules->geo.craft.find("interceptor");
    EXPECT_EQ(craft.name, "Faucon");
    EXPECT_EQ(craft.speed, Kmh{4200.5});
    EXPECT_EQ(craft.weapons.size(), shippedRules().geo.craft.find("interceptor")->weapons.size());
    EXPECT_EQ(rules->geo.difficulties.find("veteran")->startingFunds, Money{5'000'000});
}

TEST(GeoRules, OneRunReportsEveryProblemWithItsLine) {
    EXPECT_THAT(
        problemsOf(loadWithMod(R"(<craft id="scout" speed-kmh="fast"/>
        <task id="research" list="append"><wave duty="survey" craft="transport" stay-hours="1"/></task>
        <craft id="surveyor" successor="scout"/>
        <base-plan id="new-base" list="append"><built facility="hangar" column="1" row="1"/></base-plan>
        <bloc id="oceania" countries="AU FR"/>
        <facility id="battery" gun="batery"/>)")),
        AllOf(HasSubstr("mod.xml:1: <craft id=\"scout\">: speed-kmh=\"fast\" is not a number"),
              HasSubstr("mod.xml:2: <wave>: craft=\"transport\" must be a UFO"),
              HasSubstr("mod.xml:3: <craft id=\"surveyor\">: successor=\"scout\" must be a UFO that needs more"),
              HasSubstr("mod.xml:4: <built>: it overlaps"), HasSubstr("has FR, which is already in the bloc"),
              HasSubstr("mod.xml:6: <facility id=\"battery\">: gun=\"batery\" is not a known air-weapon; did you mean "
                        "'battery'?")));
}

TEST(GeoRules, ABasePlanThatAModSpoilsNamesTheMod) {
    EXPECT_THAT(
        problemsOf(loadWithMod(R"(<facility id="hangar" side-cells="3"/>)")),
        testing::ContainsRegex(R"(it overlaps the lift; <facility id="hangar"> has side-cells="3" at \S*mod.xml:1)"));
    EXPECT_THAT(problemsOf(loadWithMod(R"(<facility id="lift" entrance="false"/>)")),
                testing::ContainsRegex(R"(an entrance; <facility id="lift"> has entrance="false" at \S*mod.xml:1)"));
}

TEST(GeoRules, RemovingWhatOthersNeedIsReported) {
    EXPECT_THAT(problemsOf(loadWithMod(R"(<craft id="fighter" remove="true"/>)")),
                HasSubstr("escort=\"fighter\" is not a known craft"));
    EXPECT_THAT(problemsOf(loadWithMod(R"(<campaign remove="true"/>)")), HasSubstr("a <campaign> element is missing"));
}

TEST(ModFiles, AFolderMergesInOrderAndSkipsWhatIsNotARule) {
    const ScratchFolder folder;
    folder.write("été/b.XML", R"(<rules><craft id="interceptor" name="Second"/></rules>)");
    folder.write("été/a.xml", R"(<rules><craft id="interceptor" name="First" hull="7"/></rules>)");
    folder.write("été/._a.xml", "junk");
    folder.write("été/README.txt", "junk");
    const auto rules = mustLoad(loadRuleset(dataFolder(), std::array{folder / "été/"}));
    EXPECT_EQ(rules->geo.craft.find("interceptor")->name, "Second");
    EXPECT_EQ(rules->geo.craft.find("interceptor")->hull, 7);
    EXPECT_THAT(rules->mods, testing::ElementsAre("été"));
}

TEST(ModFiles, MergeInTheByteOrderOfTheirPaths) {
    const ScratchFolder folder;
    folder.write("mod/a.xml", R"(<rules><craft id="interceptor" name="First"/></rules>)");
    folder.write("mod/a/z.xml", R"(<rules><craft id="interceptor" name="Second"/></rules>)");
    EXPECT_EQ(mustLoad(loadRuleset(dataFolder(), std::array{folder / "mod"}))->geo.craft.find("interceptor")->name,
              "Second");
}

TEST(ModFiles, TwoOfOneNameAreRefused) {
    const ScratchFolder folder;
    const std::array mods{folder.write("x/m.xml", "<rules/>"), folder.write("y/m.xml", "<rules/>")};
    EXPECT_THAT(problemsOf(loadRuleset(dataFolder(), mods)), HasSubstr("another mod has this name"));
}

TEST(ModFiles, OneThatIsNotUnicodeLoadsWithAWarning) {
    for (const char* elements : {"<craft id='scout' name='Éclaireur'/>\n<!-- \xE9 -->",
                                 "<craft id='scout' name='\xD0\xE0\xE7\xE2\xE5\xE4'/>"}) {
        const auto rules = mustLoad(loadWithMod(elements));
        ASSERT_EQ(rules->warnings.size(), 1U);
        EXPECT_THAT(rules->warnings.front().describe(),
                    HasSubstr("mod.xml: this file is not UTF-8, and is read as Windows-1252"));
    }
    EXPECT_TRUE(mustLoad(loadWithMod("<craft id='scout' name='Éclaireur'/>"))->warnings.empty());
}

TEST(ModFiles, WhatCouldBeMisreadIsRefused) {
    EXPECT_THAT(problemsOf(loadWithMod("<craft id='picket' remove='true' hull='9'/>")),
                HasSubstr("can be given nothing else"));
    EXPECT_THAT(problemsOf(loadWithMod("<craft id='picket' range-km='9.000'/>")),
                HasSubstr("write 9000 for thousands"));
}

TEST(ModFiles, MissingOnesAreNamed) {
    const ScratchFolder folder;
    EXPECT_THAT(problemsOf(loadRuleset(dataFolder(), std::array{folder / "absent.xml"})),
                HasSubstr("absent.xml: cannot read"));
    EXPECT_THAT(problemsOf(loadRuleset(dataFolder(), std::array{folder.path()})), HasSubstr("holds no .xml file"));
}

TEST(ModFiles, OneThatAnEditorHasMadeATextFileIsNamed) {
    const ScratchFolder folder;
    folder.write("a.xml", "<rules/>");
    folder.write("readme.txt", "");
    folder.write("a.xml.bak", "");
    EXPECT_TRUE(loadRuleset(dataFolder(), std::array{folder.path()}));
    folder.write("b.xml.txt", "<rules/>");
    EXPECT_THAT(problemsOf(loadRuleset(dataFolder(), std::array{folder.path()})),
                HasSubstr("b.xml.txt: only .xml files are read"));
}

TEST(ModFiles, AnyMissingFileOfTheBaseGameIsNamed) {
    for (const char* part : {"rules/tasks.xml", "rules/blocs.xml", "scenarios/cove.xml"}) {
        const ScratchFolder folder;
        for (const char* kept : {"base-game.txt", "rules", "ai", "maps", "scenarios"}) {
            std::filesystem::copy(dataFolder() / kept, folder / kept);
        }
        std::filesystem::remove(folder / part);
        EXPECT_THAT(problemsOf(loadRuleset(folder.path())), HasSubstr(std::string(part) + ": cannot read"));
    }
}

TEST(ModFiles, TheListOfTheBaseGamesFilesIsComplete) {
    const std::string listed = readFile(dataFolder() / "base-game.txt", mebibyte).value();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(
             dataFolder(), std::filesystem::directory_options::follow_directory_symlink)) {
        if (entry.path().extension() == ".xml") {
            EXPECT_THAT(listed, HasSubstr(entry.path().lexically_relative(dataFolder()).generic_string()));
        }
    }
}

} // namespace lw::rules::geo_rules
