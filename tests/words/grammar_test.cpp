#include "support/words/languages.hpp"
#include "words/diary.hpp"
#include "words/figures.hpp"

namespace lw {
namespace {

class Grammar : public test::WithLanguages {
protected:
    void SetUp() override {
        compile("game", R"(
msgctxt "burr"
msgid "Burr"
msgstr "Klette{=f|dat=der Klette}"
msgctxt "drover"
msgid "Drover"
msgstr "Treiber"
msgid "Site {number}"
msgstr "Ort {number}{=m|dat=dem Ort {number}}"
msgid "The {thing} is here."
msgstr "{thing|Der|Die|Das} {thing} ist hier."
msgid "Beside {thing}."
msgstr "Neben {thing.dat}."
msgid "{name} won."
msgstr "{name} победил{name||а}."
msgctxt "place"
msgid "Munich"
msgstr "München{=n}"
msgctxt "name of this language"
msgid "English"
msgstr "Deutsch"
)");
        use({"game"});
    }

    static std::string here(const Text& thing) { return tr("The {thing} is here.", {{"thing", thing}}).shown(); }
    static std::string beside(const Text& thing) { return tr("Beside {thing}.", {{"thing", thing}}).shown(); }
};

TEST_F(Grammar, WordsAgreeWithANameWhichIsMasculineUnlessItSays) {
    EXPECT_EQ(here(ruleText("burr", "Burr")), "Die Klette ist hier.");
    EXPECT_EQ(here(placeName("Munich")), "Das München ist hier.");
    EXPECT_EQ(here(ruleText("drover", "Drover")), "Der Treiber ist hier.");
}

TEST_F(Grammar, AFormThatANameLacksIsItsPlainOne) {
    EXPECT_EQ(beside(ruleText("burr", "Burr")), "Neben der Klette.");
    EXPECT_EQ(beside(tr("Site {number}", {{"number", 4}})), "Neben dem Ort 4.");
    EXPECT_EQ(beside(placeName("Munich")), "Neben München.");
}

TEST_F(Grammar, WordsAgreeWithASoldierAndLeaveTheEnglishAlone) {
    const Text hers = tr("{name} won.", {{"name", personName("Ada", rules::Sex::Woman)}});
    EXPECT_EQ(hers.shown(), "Ada победила.");
    EXPECT_EQ(hers.english(), "Ada won.");
    EXPECT_EQ(tr("{name} won.", {{"name", personName("Bo", rules::Sex::Man)}}).shown(), "Bo победил.");
}

TEST_F(Grammar, WordsAgreeWithANumberByTheLanguagesRule) {
    compile("counted", R"(
msgid "plural form 1"
msgid_plural "plural form 2"
msgstr[0] "1"
msgstr[1] "2"
msgstr[2] "3"
msgctxt "line"
msgid "{count} days"
msgstr "{count} {count#день|дня|дней}"
msgctxt "short-of-a-form"
msgid "{count} days"
msgstr "{count} {count#день|дня}"
)",
            std::string(utf8Header) + "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 "
                                      "&& n%100/10!=1 ? 1 : 2);\\n");
    use({"counted"});
    const auto days = [](int count) { return ruleText("line", "{count} days", {{"count", showNumber(count)}}); };
    EXPECT_EQ(days(21).shown(), "21 день");
    EXPECT_EQ(days(3).shown(), "3 дня");
    EXPECT_EQ(days(12).shown(), "12 дней");
    EXPECT_EQ(days(1'005).shown(), "1,005 дней");
    EXPECT_EQ(days(21).english(), "21 days");
    EXPECT_EQ(ruleText("short-of-a-form", "{count} days", {{"count", 5}}).shown(), "5 дня");
}

TEST_F(Grammar, WhatAPlayerTypedIsNeverReadAsGrammar) {
    EXPECT_EQ(here(verbatim("X{=f}")), "Der X{=f} ist hier.");
    EXPECT_EQ(here(placeName("X{=f}")), "Der X{=f} ist hier.");
}

TEST_F(Grammar, APlaceThatNoCatalogueKnowsIsNotMissed) {
    EXPECT_EQ(placeName("Atlantis").shown(), "Atlantis");
    EXPECT_THAT(words::takeUntranslated(), testing::IsEmpty());
}

TEST_F(Grammar, EachLanguageIsListedByItsOwnName) {
    EXPECT_THAT(words::knownLanguages(),
                testing::ElementsAre(testing::FieldsAre("en", "English"), testing::FieldsAre("xx", "Deutsch")));
}

} // namespace
} // namespace lw
