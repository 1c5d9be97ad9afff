#include "support/words/languages.hpp"
#include "words/figures.hpp"

namespace lw {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Catalogue : public test::WithLanguages {};

constexpr std::string_view launchEntry = R"(msgid "Launch" msgstr "Décoller")";

TEST_F(Catalogue, TranslatesWhatIsShownAndKeepsTheEnglish) {
    compile("game", R"(msgid "{a} meets {b}" msgstr "{b} rencontré par {a}" msgid "Launch" msgstr "Décoller")");
    EXPECT_THAT(use({"game"}), IsEmpty());
    const Text text = tr("{a} meets {b}", {{"a", tr("Launch")}, {"b", 2}});
    EXPECT_EQ(text.shown(), "2 rencontré par Décoller");
    EXPECT_EQ(text.english(), "Launch meets 2");
}

TEST_F(Catalogue, TellsContextsApart) {
    compile("game", R"(msgctxt "verb" msgid "Patrol" msgstr "Patrouiller" msgid "Patrol" msgstr "Patrouille"
                       msgctxt "rifle" msgid "Old. Good." msgstr "Vieux.")");
    use({"game"});
    EXPECT_EQ(trc("verb", "Patrol").shown(), "Patrouiller");
    EXPECT_EQ(tr("Patrol").shown(), "Patrouille");
    EXPECT_EQ(trc("other", "Patrol").shown(), "Patrol");
    EXPECT_EQ(ruleText("rifle", "Old.  Good.").shown(), "Vieux.");
}

TEST_F(Catalogue, FollowsTheLanguagesPlurals) {
    compile("game", R"(msgid "{count} file" msgid_plural "{count} files"
                       msgstr[0] "{count} plik" msgstr[1] "{count} pliki" msgstr[2] "{count} plików")",
            std::string(utf8Header) +
                "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;");
    use({"game"});
    const auto files = [](std::int64_t count) { return trn("{count} file", "{count} files", count).shown(); };
    EXPECT_EQ(files(1), "1 plik");
    EXPECT_EQ(files(22), "22 pliki");
    EXPECT_EQ(files(12), "12 plików");
    EXPECT_EQ(files(-2), "-2 pliki");
    EXPECT_EQ(files(5'000'000'001), "5000000001 plików");
}

TEST_F(Catalogue, GivesFiguresTheLanguagesMarks) {
    compile(
        "game",
        R"(msgctxt "between thousands" msgid "," msgstr "." msgctxt "money" msgid "${amount}" msgstr "{amount} $")");
    use({"game"});
    EXPECT_EQ(showMoney(Money{1'250'000}).shown(), "1.250.000 $");
    EXPECT_EQ(showMoney(Money{1'250'000}).english(), "$1,250,000");
}

TEST_F(Catalogue, NotesWhatItLacksAndShowsThatInEnglish) {
    compile("game", launchEntry);
    use({"game"});
    EXPECT_EQ(tr("Recall").shown(), "Recall");
    EXPECT_EQ(trn("a day", "days", 2).shown(), "days");
    EXPECT_EQ(ruleText("rifle", "").shown(), "");
    EXPECT_EQ(translate(Phrase{}).shown(), "");
    EXPECT_THAT(words::takeUntranslated(), ElementsAre("Recall", "a day"));
    EXPECT_THAT(words::takeUntranslated(), IsEmpty());
}

TEST_F(Catalogue, OfALaterModWins) {
    compile("game", R"(msgid "Launch" msgstr "game" msgid "Recall" msgstr "game")");
    compile("first", R"(msgid "Launch" msgstr "first")");
    compile("second", R"(msgid "Launch" msgstr "second")");
    EXPECT_THAT(use({"game", "first", "second", "none"}), IsEmpty());
    EXPECT_EQ(tr("Launch").shown(), "second");
    EXPECT_EQ(tr("Recall").shown(), "game");
    use({"game"});
    EXPECT_EQ(tr("Launch").shown(), "game");
}

TEST_F(Catalogue, MayHaveAnyEncodingAndByteOrder) {
    compile("game",
            "msgid \"Launch\" msgstr \"D\xE9"
            "coller\"",
            "Content-Type: text/plain; charset=ISO-8859-1\\n", "--endianness=big");
    EXPECT_THAT(use({"game"}), IsEmpty());
    EXPECT_EQ(tr("Launch").shown(), "Décoller");
}

TEST_F(Catalogue, NamesTheLanguagesOfEveryFolder) {
    for (const char* file : {"a/languages/fr.mo", "a/languages/de.po", "a/languages/._fr.mo", "b/languages/pt_BR.mo"}) {
        scratch().write(file, "");
    }
    EXPECT_THAT(words::languagesIn(std::vector{scratch() / "a", scratch() / "b", scratch() / "none"}),
                ElementsAre("en", "fr", "pt_BR"));
}

TEST_F(Catalogue, ThatIsCutShortIsLeftOutWithAWarning) {
    compile("game", R"(msgid "Recall" msgstr "Rappeler")");
    compile("mod", launchEntry);
    const std::string whole = scratch().read("mod/languages/xx.mo");
    for (std::size_t size = 0; size < whole.size(); ++size) {
        const auto file = scratch().write("mod/languages/xx.mo", whole.substr(0, size));
        const std::vector<Error> warnings = use({"game", "mod"});
        ASSERT_EQ(warnings.size(), 1U) << size;
        EXPECT_THAT(warnings[0].describe(), HasSubstr(file.string() + ": this catalogue is left out"));
        EXPECT_EQ(tr("Launch").shown(), "Launch");
        EXPECT_EQ(tr("Recall").shown(), "Rappeler");
    }
}

TEST_F(Catalogue, WithAnyByteSpoiltGivesTheTranslationOrEnglish) {
    compile("game", launchEntry);
    const std::string whole = scratch().read("game/languages/xx.mo");
    for (std::size_t at = 0; at < whole.size(); ++at) {
        scratch().write("game/languages/xx.mo", std::string(whole).replace(at, 1, "\xFF"));
        use({"game"});
        EXPECT_THAT(tr("Launch").shown(), testing::AnyOf("Launch", "Décoller")) << at;
    }
}

} // namespace
} // namespace lw
