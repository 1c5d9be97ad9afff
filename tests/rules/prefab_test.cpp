/// What the author of a prefab is told, and what a mod can do to one.
#include "support/results.hpp"
#include "support/rules/drawn_prefabs.hpp"
#include "support/rules/shipped_rules.hpp"

#include <fmt/format.h>

namespace lw::rules {
namespace {

using test::DrawnPrefabs;
using test::prefabOf;
using testing::ElementsAre;
using testing::IsEmpty;

auto namesLine(int line, const std::string& words) {
    return testing::AllOf(testing::StartsWith(fmt::format("1.xml:{}:", line)), testing::HasSubstr(words));
}

template <class... Plans>
std::vector<std::string> faultsInPlans(const Plans&... plans) {
    return DrawnPrefabs(prefabOf("", plans...)).problems;
}

constexpr const char* hutWithStairs = "\n#####\n#/..#\n##+##";

} // namespace

TEST(PrefabCheck, BlamesTheOddRowEvenIfItIsTheFirst) {
    EXPECT_THAT(faultsInPlans("\n####\n#...#\n##+##"),
                ElementsAre(namesLine(2, "ragged: it has 4 characters, and the others have 5")));
    EXPECT_THAT(faultsInPlans(hutWithStairs, "\n####\n#..#\n####"), ElementsAre(namesLine(4, "is 4 wide and 3 deep")));
}

TEST(PrefabCheck, NamesAnUnknownCharacterEvenIfItCannotBeSeen) {
    EXPECT_THAT(faultsInPlans("\n#####\n#.Ж.#\n#. .#\n##+##"),
                ElementsAre(namesLine(3, "character 3 of this row: 'Ж' (U+0416) is an unknown character"),
                            namesLine(4, "a space is an unknown character")));
}

TEST(PrefabCheck, CountsLinesThroughCommentsBlankLinesAndCdata) {
    EXPECT_THAT(faultsInPlans("\n\n#####\n<!-- one\ntwo -->\n<!-- three -->\n#...# <!-- four -->\n\n##Z##"),
                ElementsAre(namesLine(9, "'Z'")));
    EXPECT_THAT(faultsInPlans("\n<![CDATA[\n\n#####\n#.<.#\n##+##]]>"), ElementsAre(namesLine(5, "'<'")));
}

TEST(PrefabCheck, ReadsAnyIndentationAndLineEndsAlike) {
    const DrawnPrefabs drawn(prefabOf("", "\r\n\t\t#####  \r\n #.B.#\t\r\u00A0\u00A0##+##\r\n"));
    ASSERT_THAT(drawn.problems, IsEmpty());
    EXPECT_EQ(drawn.maps.prefabs[0].width, 5);
    EXPECT_EQ(drawn.maps.prefabs[0].depth, 3);
}

TEST(PrefabCheck, NamesStairsToNowhereAndNotTheRoomsAboveThem) {
    EXPECT_THAT(faultsInPlans(hutWithStairs), ElementsAre(namesLine(3, "lead nowhere: above them is a roof")));
    EXPECT_THAT(faultsInPlans(hutWithStairs, "\n#####\n#x..#\n#####"),
                ElementsAre(namesLine(3, "straight above them is blocked")));
    EXPECT_THAT(faultsInPlans("\n-----\n--!--\n-----"), ElementsAre(namesLine(3, "no free floor beside them")));
}

TEST(PrefabCheck, NamesASealedRoom) {
    EXPECT_THAT(faultsInPlans("\n#####\n#.#.#\n#+###"),
                ElementsAre(namesLine(3, "character 4 of this row: this room is sealed")));
    EXPECT_THAT(faultsInPlans("\n#####\n#...#\n##+##", "\n#####\n#...#\n#####"), ElementsAre(namesLine(6, "sealed")));
}

TEST(PrefabCheck, AssumesTheWorstOfLuckAndTriesEveryVariant) {
    const std::string plan = "<plan>\n#####\n#...#\n##1##</plan></prefab>";
    EXPECT_THAT(DrawnPrefabs(R"(<prefab id="p" uses="a"><key char="1" feature="door*9 wall"/>)" + plan).problems,
                ElementsAre(namesLine(3, "sealed")));
    EXPECT_THAT(DrawnPrefabs(R"(<prefab id="p" uses="a"><key char="1" feature="door"/><variant id="open"/>)"
                             R"(<variant id="shut"><key char="1" feature="wall"/></variant>)" +
                             plan)
                    .problems,
                ElementsAre(namesLine(3, "(in the variant 'shut')")));
}

TEST(PrefabCheck, SaysWhereAWallHasAGap) {
    EXPECT_THAT(faultsInPlans("\n#####-\n#.B...\n##+##-"),
                ElementsAre(namesLine(3, "open to the outdoors at character 6 of row 2")));
    EXPECT_THAT(faultsInPlans("\n#####-\n#...--\n##+##-"), ElementsAre(namesLine(3, "this is an indoor floor")));
}

TEST(PrefabCheck, NamesAllTheFaultsOfAPrefabInOneRun) {
    EXPECT_THAT(faultsInPlans("\n####-cc\n#.x#-cc\n##+#-cc\n-|-----\n|@|----\n-|-----",
                              "\n-------\n-------\n-------\n-------\n-------\n-----__"),
                ElementsAre(namesLine(2, "misshapen: draw it as a filled rectangle 2 wide and 4 deep"),
                            namesLine(3, "sealed"), namesLine(4, "door is blocked"),
                            namesLine(6, "nobody can reach this post"), namesLine(13, "nothing holds this floor up")));
}

TEST(PrefabCheck, LeavesALevelForTheRoof) {
    const char* storey = "\n#####\n#/..#\n#####";
    EXPECT_THAT(faultsInPlans(hutWithStairs, storey, storey, "\n#####\n#...#\n#####"),
                ElementsAre(namesLine(12, "leaves none for its roof")));
    EXPECT_THAT(faultsInPlans(hutWithStairs, storey, storey, "\n|||||\n|___|\n|||||"), IsEmpty());
}

TEST(PrefabCheck, BlamesABadKeyAndNotThePlansThatUseIt) {
    for (const auto& [key, words] : std::vector<std::pair<std::string, std::string>>{
             {R"(feature="dor")", "has 'dor', which is not a known feature; did you mean 'door'?"},
             {R"(feature="door*0")", "write a weight"},
             {R"(feature="door crate")", "no option but other such"},
             {R"(feature="stairs" chance="0.5")", "can have no chance"},
             {R"(feature="crate t-car")", "different widths or lengths"},
             {R"(ground="air")", "cannot be air"},
             {R"(keep="all" feature="door")", "leaves no place"}}) {
        EXPECT_THAT(DrawnPrefabs(R"(<prefab id="p" uses="a"><key char="1" )" + key +
                                 "/><plan>\n#####\n#...#\n##1##</plan></prefab>")
                        .problems,
                    ElementsAre(namesLine(1, words)));
    }
}

TEST(PrefabCheck, StatesItsLimits) {
    EXPECT_THAT(faultsInPlans(std::string(65, '-')), ElementsAre(namesLine(1, "the limit is 64")));
    EXPECT_THAT(faultsInPlans("-", "-", "-", "-", "-"), ElementsAre(namesLine(1, "fifth storey")));
    std::string variants;
    for (int i = 0; i < 33; ++i) {
        variants += fmt::format(R"(<variant id="v{}"/>)", i);
    }
    EXPECT_THAT(DrawnPrefabs(R"(<prefab id="p" uses="a"><plan>-</plan>)" + variants + "</prefab>").problems,
                ElementsAre(namesLine(1, "the limit is 32")));
}

TEST(PrefabCheck, RefusesLegendsThatExtendInACircle) {
    EXPECT_THAT(DrawnPrefabs(R"(<legend id="a" extends="a"/>)").problems, ElementsAre(namesLine(1, "in a circle")));
}

TEST(Style, ServesItsCountriesAndTheFallbackServesTheRest) {
    const DrawnPrefabs drawn(R"(<style id="a" name="A" countries="NO SE"/><style id="b" name="B" countries="SE"/>)");
    EXPECT_EQ(drawn.maps.styleOf("NO").id, "a");
    EXPECT_EQ(drawn.maps.styleOf("SE").id, "b");
    EXPECT_EQ(drawn.maps.styleOf("EG").id, "plain");
}

TEST(Style, MayNotSwapInWhatWouldSpoilAPlan) {
    EXPECT_THAT(
        DrawnPrefabs("<style id='a' name='A'>\n<swap feature='door' for='wall'/>\n<swap feature='crate' for='t-car'/>\n"
                     "<swap feature='bush' for='tree'/>\n<swap ground='road' for='water'/></style>")
            .problems,
        ElementsAre(namesLine(2, "another kind"), namesLine(3, "another width"), namesLine(4, "walked through"),
                    namesLine(5, "walked on")));
}

TEST(PrefabMod, RedrawsRekeysOrRemovesAPrefab) {
    const std::string base = R"(<prefab id="p" uses="a"><key char="1" feature="crate"/><plan>-1-</plan></prefab>)";
    const DrawnPrefabs redrawn(base, R"(<prefab id="p" list="replace"><plan>xx</plan></prefab>)");
    ASSERT_THAT(redrawn.problems, IsEmpty());
    EXPECT_EQ(redrawn.maps.prefabs[0].width, 2);

    const DrawnPrefabs rekeyed(base, R"(<prefab id="p" list="append"><key char="1" feature="tree"/></prefab>)");
    ASSERT_THAT(rekeyed.problems, IsEmpty());
    const Blueprint& blueprint = rekeyed.maps.prefabs[0].blueprints.first();
    EXPECT_EQ((blueprint.keys[blueprint[{1, 0}].key]->feature.first()), Feature::Tree);

    EXPECT_TRUE(DrawnPrefabs(base, R"(<prefab id="p" remove="true"/>)").maps.prefabs.empty());
}

TEST(PrefabMod, MayBeCopiedFromTheManual) {
    const std::string page = test::must(readFile(MANUAL "/prefabs.md", mebibyte));
    const std::string opening = "```xml";
    std::string examples;
    for (std::size_t at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
        at += opening.size();
        examples += page.substr(at, page.find("```", at) - at);
    }
    const auto loaded = test::mustLoad(test::loadWithMod(examples));
    EXPECT_TRUE(loaded->battle.maps->prefabs.find("example-house"));
}

} // namespace lw::rules
