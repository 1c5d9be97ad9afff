#include "rules/xml/element.hpp"
#include "rules/xml/merge.hpp"
#include "rules/xml/parser.hpp"
#include "support/results.hpp"

namespace lw::rules {
namespace {

using test::errorOf;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Result<Node> parse(std::string_view bytes) {
    Problems problems;
    const Result<Node> parsed = parseXml(bytes, "mod.xml", "rules", problems);
    return problems.empty() ? parsed : fail(problems.front());
}

std::string nameIn(std::string_view bytes) {
    return must(parse(bytes)).children.at(0).attribute("name")->value;
}

class Merged {
public:
    Merged(std::initializer_list<std::string> mods) {
        for (const std::string& mod : mods) {
            const std::string file = &mod == mods.begin() ? "mod.xml" : "later.xml";
            mergeMod(root_, must(parseXml("<rules>" + mod + "</rules>", file, "rules", problems_)), problems_);
        }
    }

    Element root() { return {root_, problems_}; }
    Element first() { return {root_.children.at(0), problems_}; }

    std::vector<std::string> problems() const {
        std::vector<std::string> lines;
        std::ranges::transform(problems_, std::back_inserter(lines), &Error::describe);
        return lines;
    }

private:
    Node root_;
    Problems problems_;
};

} // namespace

TEST(XmlParser, ReadsEveryUsualEncodingAlike) {
    const std::u16string wide = u"\uFEFF<rules><a name='Été €'/></rules>";
    std::string little;
    std::string big;
    for (const char16_t unit : wide) {
        little += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
        big += {static_cast<char>(unit >> 8U), static_cast<char>(unit & 0xFFU)};
    }
    for (const std::string& bytes : std::vector<std::string>{
             "<rules><a name=' Été € '/></rules>", "\xEF\xBB\xBF<rules><a name='Été €'/></rules>",
             "<rules><a name='\xC9t\xE9 \x80'/></rules>", "<rules><a name='&#201;t&#xE9; &#8364;'/></rules>",
             "<?xml version='1.0' encoding='iso-8859-15'?><rules><a name='\xC9t\xE9 \xA4'/></rules>", little, big,
             little.substr(2), big.substr(2)}) {
        EXPECT_EQ(nameIn(bytes), "Été €");
    }
}

TEST(XmlParser, ReadsWideCharactersBeyondTheFirstPlaneAndRefusesHalfOfOne) {
    const auto bytesOf = [](const auto& units) {
        return std::string(reinterpret_cast<const char*>(units.data()), units.size() * sizeof(units[0]));
    };
    const std::string narrow = bytesOf(std::u16string(u"\uFEFF<rules><a name='𝄞'/></rules>"));
    EXPECT_EQ(nameIn(narrow), "𝄞");
    EXPECT_EQ(nameIn(bytesOf(std::u32string(U"\uFEFF<rules><a name='𝄞'/></rules>"))), "𝄞");
    EXPECT_THAT(errorOf(parse(narrow + " ")), HasSubstr("the text is not valid UTF-16"));
    EXPECT_THAT(errorOf(parse(narrow.substr(0, 36))), HasSubstr("the text is not valid UTF-16"));
}

TEST(XmlParser, WarnsWhenItTakesAFileForWindows1252) {
    const std::string western = "<rules><a name='\xC9t\xE9 \x80'/></rules>";
    const auto declaring = [&](const std::string& name) {
        return "<?xml version='1.0' encoding='" + name + "'?>" + western;
    };
    for (const std::string& bytes : {western, declaring("UTF-8"), declaring("utf-16")}) {
        EXPECT_EQ(nameIn(bytes), "Été €");
        EXPECT_THAT(must(parse(bytes)).warnings,
                    ElementsAre(testing::Property(
                        &Error::describe, HasSubstr("mod.xml: this file is not UTF-8, and is read as Windows-1252"))));
    }
    for (const std::string& bytes :
         {declaring("ISO-8859-1"), declaring("windows-1252"), std::string("<rules><a name='Été €'/></rules>")}) {
        EXPECT_EQ(nameIn(bytes), "Été €");
        EXPECT_THAT(must(parse(bytes)).warnings, IsEmpty());
    }
}

TEST(XmlParser, NamesTheLineThatIsNotInItsEncoding) {
    EXPECT_THAT(errorOf(parse("\xEF\xBB\xBF<rules>\n\n\xE9\n</rules>\n")),
                HasSubstr(":3: the text is not valid UTF-8"));

#ifndef _WIN32 // Windows gives every byte of its own code page a meaning.
    EXPECT_THAT(errorOf(parse("<rules>\n\x81\n\n</rules>")), HasSubstr(":2: the text is not valid WINDOWS-1252"));
    EXPECT_THAT(errorOf(parse("<rules>\n\n</rules>\x81")), HasSubstr(":3: the text is not valid WINDOWS-1252"));
#endif
    EXPECT_THAT(errorOf(parse("<?xml version='1.0' encoding='runes'?>\n<rules>\xE9</rules>")),
                HasSubstr(":1: the encoding 'runes' is not known"));
}

TEST(XmlParser, CountsLinesHoweverTheyEnd) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const auto parsed = parse(std::string("<rules>").append(end).append(end).append("<a/></rules>"));
        EXPECT_EQ(must(parsed).children.at(0).origin.line, 3);
    }
}

TEST(XmlParser, RefusesWhatWouldBeMisread) {
    EXPECT_THAT(errorOf(parse("")), HasSubstr("mod.xml:1: the file must hold one <rules> element, but has none"));
    EXPECT_THAT(errorOf(parse("<mod/>")), HasSubstr("but has <mod>"));
    EXPECT_THAT(errorOf(parse("<rules/>\n<rules/>")), HasSubstr("mod.xml:2: everything must be inside"));
    EXPECT_THAT(errorOf(parse("<rules/></rules><a/>")), HasSubstr("closes nothing"));
    EXPECT_THAT(errorOf(parse("<rules>\n<a name='x&nbsp;'/></rules>")), HasSubstr(":2: XML has no entity '&nbsp;'"));
    EXPECT_THAT(errorOf(parse("<rules><a name='R&D'/></rules>")), HasSubstr("'&amp;'"));
    EXPECT_THAT(errorOf(parse("<rules><a/>")), HasSubstr("cut short"));
    EXPECT_THAT(errorOf(parse(std::string("<rules/>\0x", 10))), HasSubstr("control character 0"));
}

TEST(XmlParser, NamesEachSlipOfTheHandAndItsLine) {
    const auto slip = [](const std::string& line) {
        return errorOf(parse("<rules>\n" + line + "\n<b c='d'/></rules>"));
    };
    EXPECT_THAT(slip("<a name=“x”/>"), HasSubstr(":2: the value of 'name' needs plain quotes"));
    EXPECT_THAT(slip("<a hull=5/>"), HasSubstr(":2: the value of 'hull' needs plain quotes"));
    EXPECT_THAT(slip("<a name='x/>"), HasSubstr(":2: the value of 'name' lacks its closing quote"));
    EXPECT_THAT(slip("<a b='1' b='2'/>"), HasSubstr(":2: <a> has the attribute 'b' twice"));
    EXPECT_THAT(slip("<a b='1'"), HasSubstr(":2: <a lacks its > or />"));
    EXPECT_THAT(slip("<a b='1'>"), HasSubstr(":3: </rules> comes while the <a> of line 2 is still open"));
    EXPECT_THAT(slip("<a b='1'\u00A0c='2'/>"), HasSubstr(":2: a no-break space"));
    EXPECT_THAT(slip("<a hull/>"), HasSubstr(":2: in <a>, 'hull' is not written name=\"value\""));
    EXPECT_THAT(slip("<a></a b='1'>"), HasSubstr(":2: </a lacks its >"));
    EXPECT_THAT(slip("<a/></a>"), HasSubstr(":2: </a> comes while the <rules> of line 1 is still open"));
    EXPECT_THAT(slip("<!-- a note"), HasSubstr(":2: this comment is never closed"));
    EXPECT_THAT(slip("<!- a note ->"), HasSubstr(":2: <! may only start a comment"));
    EXPECT_THAT(errorOf(parse("<!DOCTYPE rules [<!ENTITY a 'b'>]><rules/>")), HasSubstr("a plain DOCTYPE"));
}

TEST(XmlParser, ReadsPastCommentsAndWrappedValues) {
    EXPECT_EQ(nameIn("<?xml version='1.0'?><!DOCTYPE rules>\n<!-- <a> isn't \"open -->\n"
                     "<rules ><a name = 'one >\n\t   two&#10;three' /></rules >\n<!-- end -->\n"),
              "one > two\nthree");
}

TEST(ModMerging, OneFileMayNotGiveAnAttributeTwoValues) {
    EXPECT_THAT(Merged({"<craft id='a' hull='1'/>\n<craft id='a' hull='2'/>"}).problems(),
                ElementsAre(HasSubstr("mod.xml:2: <craft id=\"a\">: line 1 of this file gives 'hull' another value")));
}

TEST(ModMerging, AKnownIdChangesOnlyWhatItGives) {
    Merged rules{"<craft id='a' name='Old' hull='5'/>", "<craft id='a' name='New'/><craft id='b'/>"};
    EXPECT_EQ(rules.first().text("name"), "New");
    EXPECT_EQ(rules.first().whole("hull", {0, 9}), 5);
    EXPECT_EQ(rules.root().children("craft").size(), 2U);
}

TEST(ModMerging, RemovingIsExplicitAndChecked) {
    Merged rules{"<craft id='a'/>", "<craft id='a' remove='true'/><craft id='b' remove='true'/>"};
    EXPECT_THAT(rules.root().children("craft"), IsEmpty());
    EXPECT_THAT(rules.problems(), ElementsAre(HasSubstr("there is no <craft id=\"b\"> to remove")));
}

TEST(ModMerging, AListIsNeverDoubledByAccident) {
    const std::string base = "<task id='a'><wave/><wave/></task>";
    EXPECT_EQ(Merged({base, "<task id='a' list='replace'><wave/></task>"}).first().children("wave").size(), 1U);
    EXPECT_EQ(Merged({base, "<task id='a' list='append'><wave/></task>"}).first().children("wave").size(), 3U);
    EXPECT_THAT(Merged({base, base}).problems(), ElementsAre(HasSubstr("already has a list")));
}

TEST(ModMerging, ReplacingOneListLeavesTheOthers) {
    const auto after = [](const std::string& children) {
        Merged rules{"<craft id='a'><mount/><mount/><salvage id='x'/><salvage id='y'/></craft>",
                     "<craft id='a' list='replace'>" + children + "</craft>"};
        return std::array{rules.first().children("mount").size(), rules.first().children("salvage").size()};
    };
    EXPECT_THAT(after("<mount/>"), ElementsAre(1, 2));
    EXPECT_THAT(after("<salvage id='z'/>"), ElementsAre(2, 1));
    EXPECT_THAT(after(""), ElementsAre(0, 0));
}

TEST(RuleReading, RefusesAPointThatMayGroupThousandsOnlyWhereBothReadingsFit) {
    Merged rules{"<a hull='1.500' factor='1.125' chance='0.125' exact='1.5000'/>"};
    EXPECT_EQ(rules.first().number("factor", {0, 10}), 1.125);
    EXPECT_EQ(rules.first().number("chance", {0, 9999}), 0.125);
    EXPECT_EQ(rules.first().number("exact", {0, 9999}), 1.5);
    rules.first().number("hull", {0, 9999});
    EXPECT_THAT(rules.problems(), ElementsAre(HasSubstr("write 1500 for thousands, or 1.5000 for decimals")));
}

TEST(RuleReading, NamesTheCauseOfEachBadNumber) {
    Merged rules{"<a comma='1,500' word='12abc' large='11' part='2.5' grouped='5.000'/>"};
    for (const char* name : {"comma", "word", "large", "part", "grouped", "absent"}) {
        rules.first().whole(name, {0, 10});
    }
    EXPECT_THAT(rules.problems(), ElementsAre(HasSubstr("comma=\"1,500\" is ambiguous"), HasSubstr("is not a number"),
                                              HasSubstr("must be from 0 to 10"), HasSubstr("must be a whole number"),
                                              HasSubstr("no grouping of thousands"), HasSubstr("'absent' is missing")));
}

TEST(RuleReading, TakesTheUnitOfTimeFromTheName) {
    Merged rules{"<a gap-days='1.5' reload-s='0.25'/>"};
    EXPECT_EQ(rules.first().duration("gap-days", {0, 9}), 36h);
    EXPECT_EQ(rules.first().duration("reload-s", {0, 9}), 250ms);
}

TEST(RuleReading, ReportsWhatNobodyAskedFor) {
    Merged rules{"<craft\nsped-kmh='1'>fast</craft>\n<crafts/>"};
    rules.root().children("craft").at(0).has("speed-kmh");
    rules.root().rejectUnasked();
    EXPECT_THAT(rules.problems(),
                ElementsAre("mod.xml:2: <craft>: unknown attribute 'sped-kmh'; did you mean 'speed-kmh'?",
                            HasSubstr("stray text 'fast'"),
                            "mod.xml:3: unknown element <crafts>; did you mean 'craft'?"));
}

} // namespace lw::rules
