/// Rules that load and would spoil a game are named by file and line.

#include "support/geoscape/shipped_atlas.hpp"
#include "support/rules/shipped_rules.hpp"

#include <gmock/gmock.h>

namespace lw::rules {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The elements begin on line 2.
std::string flawsOf(const std::string& elements) {
    const test::ScratchFolder folder;
    const std::array mods{folder.write("mod.xml", "<rules>\n" + elements + "</rules>")};
    EXPECT_EQ(test::problemsOf(loadRuleset(dataFolder(), mods)), "") << "a save that has the mod must still open";
    std::string lines;
    for (const Error& flaw : findFlaws(dataFolder(), mods, test::shippedAtlas())) {
        lines += flaw.describe() + "\n";
    }
    return lines;
}

auto isNamed(const char* flaw) {
    return AllOf(HasSubstr("mod.xml:2"), HasSubstr(flaw));
}

template <class Rule>
std::string forEach(const Catalog<Rule>& catalog, const std::string& rest) {
    std::string elements;
    for (const Rule& rule : catalog) {
        elements += "<" + std::string(catalog.kind()) + " id='" + rule.id + "' " + rest + "/>";
    }
    return elements;
}

TEST(PictureFlaws, AreANameThatNothingShowsAndOneThatHasNoFile) {
    EXPECT_EQ(flawsOf(R"(<picture id="item-rifle" same-as="item-carbine"/>)"), "");
    EXPECT_THAT(flawsOf(R"(<picture id="item-rifel" same-as="item-carbine"/>)"),
                testing::HasSubstr("is a name that no screen asks for; did you mean 'item-rifle'?"));
    EXPECT_THAT(flawsOf(R"(<picture id="item-rifle" same-as="item-carbin"/>)"),
                testing::HasSubstr("names no picture that has a file; did you mean 'item-carbine'?"));
    EXPECT_THAT(flawsOf(R"(<opening id="the-vote" picture="senate"/>)"),
                testing::HasSubstr("names no picture that has a file"));
}

TEST(Flaws, TheBaseGameHasNone) {
    EXPECT_EQ(flawsOf(""), "");
}

TEST(Flaws, AnOvermindThatCanNeverBegin) {
    const GeoRules& rules = test::shippedRules().geo;
    EXPECT_THAT(flawsOf(forEach(rules.tasks, "remove='true'")), isNamed("no UFO would ever come"));
    EXPECT_THAT(flawsOf(forEach(rules.tasks, "pressure='5'")), isNamed("no UFO would ever come"));
    EXPECT_THAT(flawsOf(forEach(rules.tasks, "at-once='0'")), isNamed("no UFO would ever come"));
    EXPECT_THAT(flawsOf("<difficulty id='legend' alien-resources='0' alien-income='0' alien-growth='0'/>"),
                isNamed("no UFO would ever come"));
    EXPECT_THAT(flawsOf(forEach(rules.blocs, "remove='true'")), isNamed("nothing to aim at"));
    EXPECT_THAT(flawsOf("<bloc id='oceania' countries='AU QQ'/>"), isNamed("has QQ, and there is no such country"));
}

TEST(Flaws, ABaseThatIsOverfullInPiecesOrUnaffordable) {
    EXPECT_THAT(flawsOf("<base-plan id='headquarters' scientists='900'/>"), isNamed("people, and beds for"));
    EXPECT_THAT(flawsOf("<facility id='quarters' beds='1'/>"), isNamed("people, and beds for 1"));
    EXPECT_THAT(flawsOf("<base-plan id='new-base' list='append'><aircraft craft='transport'/></base-plan>"),
                isNamed("1 aircraft, and berths for 0"));
    EXPECT_THAT(
        flawsOf("<base-plan id='new-base' list='append'><built facility='radar' column='5' row='5'/></base-plan>"),
        isNamed("the radar at column 5, row 5 is cut off"));
    EXPECT_THAT(flawsOf("<base-plan id='headquarters' price='900000000'/>"),
                isNamed("the first base cannot be placed"));
}

TEST(Flaws, AircraftThatCarryNobodyOrMakeMoney) {
    EXPECT_THAT(flawsOf("<craft id='transport' seats='0'/><craft id='assault-transport' seats='0'/><craft "
                        "id='global-transport' seats='0'/>"),
                isNamed("no aircraft with seats"));
    EXPECT_THAT(flawsOf("<craft id='interceptor' price='1'/>"), isNamed("stripping it would make money"));
    EXPECT_THAT(flawsOf("<facility id='hangar' berths='0'/>"), isNamed("no <facility> has berths"));
    EXPECT_THAT(flawsOf("<item id='twin' name='Twin' air-weapon='ember-lance' price='100' value='50'/>"),
                isNamed("is also that of the item 'ember-lance'"));
}

TEST(Flaws, ForcesThatABattleCannotHold) {
    EXPECT_THAT(flawsOf("<unit id='cover' turns-kills-into='husk'/>"), isNamed("only aliens can"));
    EXPECT_THAT(flawsOf("<scenario id='s' name='S' briefing='b' site='landing' biome='desert' race='ashen'>"
                        "<map start-x='1' start-y='1' rally-x='2' rally-y='2' objective-x='9' objective-y='9'><alien "
                        "unit='ashen' x='9' y='9' count='60'/>"
                        "<emplacement x='9' y='9' facing-x='1' facing-y='1' gunners='5'/></map></scenario>"),
                isNamed("65 aliens in all, and the limit is 64"));
}

TEST(Limits, HoldForTotals) {
    const auto problemsWith = [](const std::string& parent, const std::string& child, int times) {
        std::string mod = "<" + parent + " list='append'>";
        for (int i = 0; i < times; ++i) {
            mod += child;
        }
        return test::problemsOf(test::loadWithMod(mod + "</" + parent.substr(0, parent.find(' ')) + ">"));
    };
    EXPECT_THAT(problemsWith("base-plan id='new-base'", "<soldiers role='cover' count='100'/>", 990),
                HasSubstr("99000 soldiers in all, and the limit is 1000"));
    EXPECT_THAT(problemsWith("base-plan id='new-base'", "<aircraft craft='transport'/>", 101),
                HasSubstr("101 aircraft in all, and the limit is 100"));
    EXPECT_THAT(problemsWith("craft id='transport'", "<mount weapon='cannon'/>", 65),
                HasSubstr("65 mounts in all, and the limit is 64"));
}

} // namespace
} // namespace lw::rules
