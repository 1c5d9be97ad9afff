/// What a modder is told, from files on disk to the list of problems.
#include "rules/installed_mods.hpp"
#include "support/fuzz/rules.hpp"
#include "support/results.hpp"
#include "support/rules/shipped_rules.hpp"

#include <fmt/format.h>

namespace lw::rules {

class ModCheck : public testing::Test {
protected:
    /// The elements start on line 1.
    void write(std::string_view name, const std::string& elements) const {
        folder_.write(fmt::format("mod/{}", name), "<rules>" + elements + "</rules>");
    }

    test::LoadedRules load() const { return loadRuleset(dataFolder(), std::array{folder_ / "mod"}); }

    std::vector<std::string> problems() const {
        std::vector<std::string> lines;
        if (const test::LoadedRules loaded = load(); !loaded) {
            std::ranges::transform(loaded.error(), std::back_inserter(lines), &Error::describe);
        }
        return lines;
    }

    std::vector<std::string> problemsIn(const std::string& elements) const {
        write("a.xml", elements);
        return problems();
    }

    static auto says(const std::string& words) { return testing::HasSubstr(words); }
    static auto includes(const std::string& words) { return testing::Contains(says(words)); }
    static auto isOnly(const std::string& words) { return testing::ElementsAre(says(words)); }

    /// `{0}` is the count so far, and `{1}` one more.
    static std::string repeated(int times, const std::string& pattern) {
        std::string text;
        for (int i = 0; i < times; ++i) {
            text += fmt::format(fmt::runtime(pattern), i, i + 1);
        }
        return text;
    }

    const test::ScratchFolder& folder() const { return folder_; }

private:
    test::ScratchFolder folder_;
};

TEST_F(ModCheck, ReportsEveryKindOfProblemInOneRunThoughAFileDoesNotParse) {
    write("a.xml", "\n<air-weapon id='lance' name='Lance>");
    write("b.xml", R"(<craft id="interceptor" name="R&D" hul="5"/>
                      <craft id="scout" hull="1,500" evasion="7"/>
                      <overmind escort="scuot"/>
                      <earth-pictures day="sunny.png"/>
                      <pipe id="loop"><run pipe="loop"/></pipe>
                      <character id="scout"><state id="island"/></character>
                      <facilty id="x"/>)");
    EXPECT_THAT(problems(),
                testing::ElementsAre(
                    says("a.xml:2: the value of 'name' lacks its closing quote"),
                    says("b.xml:1: <craft id=\"interceptor\">: unknown attribute 'hul'; did you mean 'hull'?"),
                    says("b.xml:1: a lone '&'"), says("b.xml:2: <craft id=\"scout\">: evasion=\"7\" must be from 0 to"),
                    says("b.xml:2: <craft id=\"scout\">: hull=\"1,500\" is ambiguous"),
                    says("b.xml:3: <overmind>: escort=\"scuot\" is not a known craft"),
                    says("b.xml:4: <earth-pictures>: day=\"sunny.png\" is missing"),
                    says("b.xml:5: <pipe id=\"loop\">: contains itself"),
                    says("b.xml:6: <state id=\"island\">: cannot be reached"),
                    says("b.xml:7: unknown element <facilty>; did you mean 'facility'?")));
}

TEST_F(ModCheck, ReportsResearchThatNeedsItselfAndTheEndingThatItShutsOff) {
    std::string needy = "\n<topic id='egg' name='Egg' work-days='1' needs='hen'/>"
                        "\n<topic id='hen' name='Hen' work-days='1' needs='egg'/>\n";
    for (const TopicRule& topic : test::shippedRules().geo.topics) {
        needy += topic.opensFinale ? fmt::format("<topic id='{}' needs='hen'/>", topic.id) : "";
    }
    const std::vector<std::string> found = problemsIn(needy);
    EXPECT_THAT(found, testing::Contains(testing::ContainsRegex("a.xml:2: .*circle: egg needs hen needs egg")));
    EXPECT_THAT(found, testing::Contains(testing::ContainsRegex("a.xml:4: .*the ending cannot be reached")));
}

TEST_F(ModCheck, MergesAFoldersFilesInTheOrderOfTheirPaths) {
    write("b.XML", "<craft id='scout' name='Last'/>");
    write("a/z.xml", "<craft id='scout' name='First' description='Kept'/>");
    write("z/.backup.xml", "<craft id='scout' name='Hidden'/>");
    const auto merged = test::mustLoad(load());
    EXPECT_EQ(merged->geo.craft.find("scout")->name, "Last");
    EXPECT_EQ(merged->geo.craft.find("scout")->description, "Kept");
}

TEST_F(ModCheck, DoesNotBlameOtherFilesForWhatABrokenOneGives) {
    write("a.xml", "<air-weapon id=\"lance\" name=Lance/>");
    write("b.xml",
          "<air-weapon id='lance' damage='9'/><craft id='scout' list='append'><mount weapon='lance'/></craft>");
    EXPECT_THAT(problems(), isOnly("a.xml:1: "));
}

TEST_F(ModCheck, BlamesTheModThatSpoilsARuleOfTheBaseGame) {
    EXPECT_THAT(problemsIn("\n<task id='terror' list='replace'/>"), isOnly("a.xml:2: <task id=\"terror\">"));
}

TEST_F(ModCheck, SaysWhereARuleThatIsStillNeededWasRemoved) {
    EXPECT_THAT(
        problemsIn("\n<craft id='scout' remove='true'/>"),
        testing::Contains(testing::ContainsRegex("\"scout\" is not a known craft; it is removed at .*a.xml:2")));
}

TEST_F(ModCheck, SeesASlipInTheIdOfAPatch) {
    EXPECT_THAT(problemsIn("<craft id='intercepter' hull='9'/>"),
                includes("is missing, since a new id adds a rule; did you mean 'interceptor'?"));
}

TEST_F(ModCheck, FindsAPictureFromTheFileThatNamesIt) {
    folder().write("mod/art/night.jpg", readFile(dataFolder() / "earth/night.jpg", 16 * mebibyte).value() + "padding");
    write("rules/a.xml", R"(<earth-pictures day="..\art\night.jpg"/>)");
    const EarthPictures pictures = test::mustLoad(load())->earthPictures;
    EXPECT_TRUE(equivalent(pictures.day, folder() / "mod/art/night.jpg"));
    EXPECT_TRUE(equivalent(pictures.night, dataFolder() / "earth/night.jpg"));
}

TEST_F(ModCheck, SaysWhatIsWrongWithAPicture) {
    using namespace std::string_literals;
    const auto naming = [&](const std::string& name) { return problemsIn("<earth-pictures day='" + name + "'/>"); };
    folder().write("mod/Cut.JPG", readFile(dataFolder() / "earth/day.jpg", 16 * mebibyte).value().substr(0, 9000));
    folder().write("mod/text.png", "a picture");
    folder().write("mod/vast.png", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\1\0\0\0\0\0\1 IEND"s);

#ifndef _WIN32 // There they do not.
    EXPECT_THAT(naming("cut.jpg"), isOnly("capitals matter, and the file is called 'Cut.JPG'"));
#endif
    EXPECT_THAT(naming("test.png"), isOnly("did you mean 'text.png'?"));
    EXPECT_THAT(naming("Cut.JPG"), isOnly("is damaged or cut short"));
    EXPECT_THAT(naming("text.png"), isOnly("is not a PNG or JPEG"));
    EXPECT_THAT(naming("vast.png"), isOnly("a side of 65536 pixels, and the limit is 8192"));
    EXPECT_THAT(naming("C:\\art\\day.png"), isOnly("give the path from this file's folder"));
}

TEST_F(ModCheck, LeavesRoomForOneFullFileButNotForTwo) {
    const auto fullFile = [](const std::string& name) {
        return repeated(199, "<pipe id='" + name + "{0}'>" + repeated(99, "<end-turn/>") + "</pipe>");
    };
    EXPECT_THAT(problemsIn(fullFile("first")), testing::IsEmpty());
    write("b.xml", fullFile("second"));
    EXPECT_THAT(problems(), isOnly("the rules have more than the limit of 40000"));
}

TEST_F(ModCheck, HoldsEachLimit) {
    EXPECT_THAT(problemsIn(std::string(9 * mebibyte, ' ')), isOnly("larger than the limit of 8 MiB"));
    EXPECT_THAT(problemsIn(repeated(100'000, "<a>")), isOnly("nested deeper than the limit of 16"));
    EXPECT_THAT(problemsIn(repeated(100'000, "<a/>")), isOnly("more than the limit of 20000 elements"));

    EXPECT_THAT(problemsIn("<a " + repeated(100'000, "b{0}='' ") + "/>"), isOnly("the limit of 128 attributes"));
    EXPECT_THAT(problemsIn(repeated(5000, "<pipe id='p{0}'/>")), isOnly("more than the limit of 1000 <pipe>"));
    EXPECT_THAT(problemsIn("<craft id='scout' name='" + std::string(70'000, 'x') + "'/>"),
                isOnly("limit of 65536 bytes"));
    EXPECT_THAT(problemsIn("<craft id='scout' name='" + std::string(101, 'x') + "'/>"),
                isOnly("limit of 100 characters"));
    EXPECT_THAT(problemsIn("<pipe id='" + std::string(65, 'x') + "'/>"), isOnly("limit of 64 characters"));
    EXPECT_THAT(
        problemsIn(repeated(13, "<pipe id='p{0}'><run pipe='p{1}'/><run pipe='p{1}'/></pipe>") + "<pipe id='p13'/>"),
        isOnly("more than the limit of 10000 goals"));
    const std::vector<std::string> flood = problemsIn(repeated(700, "<a{0}/>"));
    EXPECT_EQ(flood.size(), 501U);
    EXPECT_EQ(flood.back(), "and 200 more problems");
}

#ifndef _WIN32 // Its standard library makes no links.
TEST_F(ModCheck, RefusesAFolderThatLinksToItself) {
    write("a.xml", "");
    std::filesystem::create_directory_symlink(".", folder() / "mod/again");
    EXPECT_THAT(problems(), isOnly("16 folders deep"));
}
#endif

/// tools/checks/fuzz does the same at length.
TEST(AlteredRules, AreReadOrRefusedWithAFileAndACause) {
    Random random({}, "alterations");
    std::istringstream files(readFile(dataFolder() / "base-game.txt", mebibyte).value());
    int refused = 0;
    for (std::string name; files >> name;) {
        const std::string text = readFile(dataFolder() / name, mebibyte).value();
        for (int i = 0; i < 8; ++i) {
            for (const Error& problem : test::problemsInMod(test::withAlteredXml(text, random), true)) {
                ASSERT_FALSE(problem.file.empty() || problem.cause.empty()) << problem.describe();
                ++refused;
            }
        }
    }
    EXPECT_GT(refused, 20);
}

TEST(InstalledMods, FindsModsRemembersTheChoiceAndNamesWhatIsMissing) {
    const test::ScratchFolder folder;
    const auto file = folder.write("mods/Été.XML", "<rules description='Warm.'/>");
    folder.write("mods/pack/a.xml", "<rules/>");
    folder.write("mods/pack.zip", "");
    folder.write("mods/.hidden/a.xml", "<rules/>");
    const InstalledMods shelf(folder / "mods", folder / "config/mods.txt", {"elsewhere/given.xml"});

    using testing::FieldsAre;
    EXPECT_THAT(shelf.installed(), testing::ElementsAre(FieldsAre("pack", ""), FieldsAre("Été", "Warm.")));
    EXPECT_THAT(shelf.switchedOn(), testing::IsEmpty());
    test::must(shelf.switchOn(std::array<std::string, 2>{"Été", "pack"}));
    EXPECT_THAT(test::must(shelf.pathsOf(shelf.switchedOn())),
                testing::ElementsAre(file, folder / "mods/pack", "elsewhere/given.xml"));
    EXPECT_THAT(test::must(shelf.pathsOf(std::array<std::string, 2>{"given", "pack"})),
                testing::ElementsAre("elsewhere/given.xml", folder / "mods/pack"));
    EXPECT_THAT(test::errorOf(shelf.pathsOf(std::array<std::string, 2>{"../config", "gone"})),
                testing::HasSubstr("needs the mod '../config' and the mod 'gone'"));
}

} // namespace lw::rules
