#include "core/files.hpp"
#include "rules/ruleset.hpp"
#include "support/words/languages.hpp"
#include "words/figures.hpp"

namespace lw {
namespace {

/// Looks up every text of a rule that a player reads, and returns how many there were.
int lookUpTextsOf(const auto& rule) {
    std::vector<std::string> texts;
    if constexpr (requires { rule.name; }) {
        texts.push_back(rule.name);
    }
    if constexpr (requires { rule.description; }) {
        texts.push_back(rule.description);
    }
    if constexpr (requires { rule.briefing; }) {
        texts.push_back(rule.briefing);
    }
    if constexpr (requires { rule.doing; }) {
        texts.push_back(rule.doing);
    }
    if constexpr (requires { rule.says; }) {
        texts.push_back(rule.says);
    }
    if constexpr (requires { rule.text; }) {
        texts.push_back(rule.text);
    }

    if constexpr (requires { rule.advice; }) {
        texts.insert(texts.end(), {rule.advice, rule.succeeded, rule.foiled});
    }
    if constexpr (requires { rule.region; }) {
        texts.insert(texts.end(), {rule.region, rule.ifFallen, rule.ifBeaten, rule.ifVictorious});
    }
    if constexpr (requires { rule.against; }) {
        texts.push_back(rule.weakness);
    }
    if constexpr (requires { rule.counter; }) {
        texts.insert(texts.end(), {rule.counter, rule.weakness.note, rule.bareName, rule.sightedAs, rule.firstSight});
    }
    if constexpr (requires { rule.report; }) {
        texts.push_back(rule.question);
        std::ranges::transform(rule.report, std::back_inserter(texts), &rules::Passage::text);
    }
    return static_cast<int>(
        std::ranges::count_if(texts, [&](const std::string& text) { return !textOf(rule, text).empty(); }));
}

int lookUpEveryText(const rules::Ruleset& ruleset) {
    int count = 0;
    const auto lookUpAll = [&](const auto& catalog) {
        for (const auto& rule : catalog) {
            count += lookUpTextsOf(rule);
        }
    };
    std::apply([&](const auto&... catalog) { (lookUpAll(catalog), ...); }, ruleset.catalogs());
    for (const auto& character : ruleset.battle.characters) {
        lookUpAll(character.states);
    }
    lookUpAll(ruleset.geo.ranks);
    lookUpAll(ruleset.geo.seats);
    lookUpAll(ruleset.pictures.opening);
    lookUpAll(ruleset.geo.stageTasks);
    for (const rules::WardenRule& warden : ruleset.geo.wardens) {
        lookUpAll(warden.lines);
    }
    for (const rules::RequestRule& request : ruleset.geo.requests) {
        lookUpAll(request.options);
    }

    lookUpAll(ruleset.geo.people.pasts);
    lookUpAll(ruleset.geo.people.medals);
    lookUpAll(ruleset.geo.people.diaryLines);
    return count;
}

class MessageTemplate : public test::WithLanguages {
protected:
    /// A catalogue in which every message of the template stands for itself.
    void compileTemplate(const std::string& folder, const std::string& flags) const {
        runCommand(fmt::format(
            "'{0}' {1} made.pot && mkdir -p {2}/languages && msgen made.pot | msgfmt -o {2}/languages/xx.mo -",
            MESSAGES_TOOL, flags, folder));
    }
};

TEST_F(MessageTemplate, HasEveryTextOfTheRulesAndTheSource) {
    compileTemplate("game", "");
    ASSERT_THAT(use({"game"}), testing::IsEmpty());
    EXPECT_GT(lookUpEveryText(*rules::loadRuleset(dataFolder()).value()), 700);
    EXPECT_EQ(showDate(GameTime{}).shown(), "1 January 1970");
    EXPECT_THAT(words::takeUntranslated(), testing::IsEmpty());
    EXPECT_THAT(scratch().read("made.pot"), testing::HasSubstr("#. TRANSLATORS: "));
}

TEST_F(MessageTemplate, OfAModHasWhatThatAdds) {
    const std::vector<std::filesystem::path> mods{EXAMPLE_MOD, scratch().write("spaced.xml", R"(<rules>
        <item id="rifle" name="R &amp; D  &#233;" description="Wrapped
            by an editor."/></rules>)")};
    const auto ruleset = rules::loadRuleset(dataFolder(), mods).value();
    compileTemplate("game", "");
    use({"game"});
    lookUpEveryText(*ruleset);
    EXPECT_THAT(words::takeUntranslated(), testing::IsSupersetOf({"Lantern", "R & D é"}));

    compileTemplate("example", fmt::format("--mod '{}'", EXAMPLE_MOD));
    EXPECT_THAT(scratch().read("made.pot"), testing::Not(testing::HasSubstr("Kestrel")));
    compileTemplate("spaced", "--mod spaced.xml");
    use({"game", "example", "spaced"});
    lookUpEveryText(*ruleset);
    EXPECT_THAT(words::takeUntranslated(), testing::IsEmpty());
}

TEST_F(MessageTemplate, IsNotMadeOfBrokenXml) {
    scratch().write("broken.xml", "<rules><item");
    runCommand(fmt::format("! '{}' --mod broken.xml made.pot 2>errors", MESSAGES_TOOL));
    EXPECT_THAT(scratch().read("errors"), testing::HasSubstr("cannot read broken.xml"));
}

} // namespace
} // namespace lw
