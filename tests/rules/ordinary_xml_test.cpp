/// What people really write is read as they meant it, or the message says what to write instead.

#include "support/rules/shipped_rules.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace lw::rules {
namespace {

using test::loadWithMod;
using test::mustLoad;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string problemsWith(const std::string& elements) {
    return test::problemsOf(loadWithMod(elements));
}

TEST(OrdinaryXml, AWholeNumberMayBeWrittenAsASpreadsheetDoes) {
    for (const std::string price :
         {"1.5E+06", "1.5e6", "1.50E+06", "1.500E+06", "1500000.00", "1500000.000", "+1500000"}) {
        EXPECT_EQ(mustLoad(loadWithMod("<craft id='interceptor' price='" + price + "'/>"))
                      ->geo.craft.find("interceptor")
                      ->price,
                  Money{1'500'000})
            << price;
    }
    for (const std::string price : {"1.500", "1.500.000", "1.5", "1.2345E+02"}) {
        EXPECT_THAT(problemsWith("<craft id='interceptor' price='" + price + "'/>"),
                    HasSubstr("must be a whole number"));
    }
}

TEST(OrdinaryXml, AFlagOrAChoiceMayBeWrittenInAnyUsualWay) {
    for (const auto& [word, meant] : {std::pair{"True", true},
                                      {"yes", true},
                                      {"ON", true},
                                      {"1", true},
                                      {"FALSE", false},
                                      {"No", false},
                                      {"off", false},
                                      {"0", false}}) {
        const auto rules = mustLoad(
            loadWithMod(fmt::format("<craft id='picket' for-sale='{0}'/><seat id='tibesti' remove='{0}'/>", word)));
        EXPECT_EQ(rules->geo.craft.find("picket")->forSale, meant) << word;
        EXPECT_EQ(!rules->geo.seats.find("tibesti"), meant) << word;
    }
    EXPECT_THAT(problemsWith("<craft id='picket' for-sale='maybe'/>"), HasSubstr("use one of: false, true"));

    const auto rules = mustLoad(
        loadWithMod("<craft id='picket' role='Transport' list='Replace'/><campaign start='2040-01-02 03:00'/>"));
    EXPECT_EQ(rules->geo.craft.find("picket")->role, CraftRole::Transport);
    EXPECT_EQ(formatIsoTime(rules->geo.campaign.start), "2040-01-02T03:00:00Z");
}

TEST(OrdinaryXml, AnEmptyValueClearsAnOptionalAttribute) {
    const auto rules =
        mustLoad(loadWithMod(R"(<facility id="containment" needs=""/><facility id="hangar" side-cells=" "/>
        <item id="rifle" price=""/><base-plan id="headquarters" list="replace"><built facility="lift" column="0" row="0"/></base-plan>
        <character id="calm" extends="cover" panic=""/>)"));
    EXPECT_FALSE(rules->geo.facilities.find("containment")->needs);
    EXPECT_EQ(rules->geo.facilities.find("hangar")->side, 1);
    EXPECT_FALSE(rules->geo.items.find("rifle")->price);
    EXPECT_TRUE(rules->battle.characters.find("cover")->panic);
    EXPECT_FALSE(rules->battle.characters.find("calm")->panic);

    EXPECT_THAT(problemsWith("<craft id='picket' hull=''/>"), HasSubstr("hull=\"\" may not be empty"));
    EXPECT_THAT(problemsWith("<facility id='lift' neeeds=''/>"), HasSubstr("did you mean 'needs'?"));
}

TEST(OrdinaryXml, StrayTextIsBlamedOnItsOwnLine) {
    EXPECT_THAT(problemsWith("\n<craft id='picket'/>\n<craft id='scout'/>>\n"), HasSubstr("mod.xml:3: stray text"));
    EXPECT_THAT(problemsWith("<craft id='picket'>\n\n\n fast</craft>"),
                HasSubstr("mod.xml:4: <craft id=\"picket\">: stray text"));
}

TEST(OrdinaryXml, AProblemInTheBaseGameNamesTheLineOfTheModThatCausesIt) {
    const std::string before = "<craft id='picket' hull='90'/>\n";
    const std::string after = "\n<seat id='tibesti' name='Tibesti'/>";
    for (const std::string cause :
         {"<item id='rifle' price='1'/>", "<ground-weapon id='rifle' delivery='lobbed'/>",
          "<bloc id='north-america' countries='US AU'/>", "<facility id='containment' cells='0'/>"}) {
        EXPECT_THAT(problemsWith(std::string(before).append(cause).append(after)),
                    AllOf(HasSubstr(dataFolder().string()), HasSubstr("mod.xml:2"), Not(HasSubstr("mod.xml:1")),
                          Not(HasSubstr("mod.xml:3"))))
            << cause;
    }
}

TEST(OrdinaryXml, AnAttributeWrittenAsAnElementIsToldSo) {
    EXPECT_THAT(problemsWith("<craft id='interceptor'><hull>150</hull></craft>"),
                AllOf(HasSubstr("'hull' is an attribute, not an element; write <craft hull=\"150\"/>"),
                      Not(HasSubstr("list="))));
    EXPECT_THAT(problemsWith("<facility id='lift'><beds value='2'/></facility>"), HasSubstr("'beds' is an attribute"));
    EXPECT_THAT(problemsWith("<craft id='interceptor' mount='cannon'/>"), HasSubstr("it is an element"));
    EXPECT_THAT(problemsWith("<craft id='interceptor'><mout/></craft>"), HasSubstr("did you mean 'mount'?"));
    EXPECT_THAT(problemsWith("<base-plan id='new-base'><aircraft craft='transport'/></base-plan>"),
                HasSubstr("already has a list"));
}

} // namespace
} // namespace lw::rules
