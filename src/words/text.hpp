/// Everything that a player reads is a Text, and the only ways to make one are here: a whole message from the
/// catalogue, or a name that no language changes. xgettext finds the messages by the names of these functions.
///
///     tr("{aircraft} has no fuel for {distance}.", {{"aircraft", verbatim(name)}, {"distance", formatKm(way)}})
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace lw {

class Text {
public:
    Text() = default;
    Text(std::string shown, std::string english, std::string grammar = {})
        : shown_(std::move(shown)), english_(std::move(english)), grammar_(std::move(grammar)) {}

    /// In the player's language.
    const std::string& shown() const { return shown_; }

    /// The same in every language, so it is what UI scripts look for.
    const std::string& english() const { return english_; }

    /// A name's gender and other forms in the player's language, as words/grammar.hpp reads them.
    const std::string& grammar() const { return grammar_; }

    bool empty() const { return english_.empty(); }
    friend bool operator==(const Text& a, const Text& b) { return a.english_ == b.english_; }

private:
    std::string shown_;
    std::string english_;
    std::string grammar_;
};

/// What stands for `{name}` in a message. A number is written in bare digits.
struct Placeholder {
    Placeholder(std::string_view itsName, Text itsValue) : name(itsName), value(std::move(itsValue)) {}
    Placeholder(std::string_view itsName, std::int64_t number);
    Placeholder(std::string_view itsName, int number) : Placeholder(itsName, std::int64_t{number}) {}
    Placeholder(std::string_view itsName, std::size_t number)
        : Placeholder(itsName, static_cast<std::int64_t>(number)) {}

    std::string_view name;
    Text value;
};
using Placeholders = std::initializer_list<Placeholder>;

/// Only a literal converts to this, so that xgettext sees every message.
struct Literal {
    consteval Literal(const char* literal) : text(literal) {} // NOLINT(google-explicit-constructor)
    const char* text;
};

Text tr(Literal message, Placeholders values = {});

/// The context tells a translator which sense of a short message is meant: `trc("verb", "Patrol")`.
Text trc(Literal context, Literal message, Placeholders values = {});

/// The language's rule picks the form for `count`, which also stands for `{count}` unless `values` gives that.
Text trn(Literal one, Literal many, std::int64_t count, Placeholders values = {});

/// A message that is kept in a constant table, and translated when it is shown.
struct Phrase {
    const char* context = nullptr;
    const char* message = "";
};
constexpr Phrase phrase(Literal message) {
    return {nullptr, message.text};
}
constexpr Phrase phraseIn(Literal context, Literal message) {
    return {context.text, message.text};
}
Text translate(Phrase marked, Placeholders values = {});

/// A text that the XML gives to the rule with this id. `textOf(item, item.description)` is the short way.
Text ruleText(std::string_view id, std::string_view text, Placeholders values = {});

Text textOf(const auto& rule, std::string_view text) {
    return ruleText(rule.id, text);
}

/// The name of any rule that has one. words/names.hpp has the same for the things of a campaign.
template <class Rule>
    requires requires(Rule rule) { std::string_view(rule.id); }
Text shownName(const Rule& rule) {
    return ruleText(rule.id, rule.name);
}

/// What no language changes: a proper name, what the player typed, a path, bare digits or a sign.
Text verbatim(std::string_view text);

/// A city or a country, as the language calls it. One that no catalogue knows stays as it is.
Text placeName(std::string_view name);

/// Whole sentences, or the items of a list, one after another. Empty ones are left out.
Text joined(std::span<const Text> parts, std::string_view separator);
Text joined(std::initializer_list<Text> parts, std::string_view separator);

} // namespace lw
