#include "words/text.hpp"

#include "words/catalogue.hpp"
#include "words/grammar.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

namespace lw {
namespace {

using Language = const std::string& (Text::*)() const;

/// Counted from 0. The English of a whole number has no mark but the comma.
std::size_t pluralFormOf(const Text& number, Language language) {
    std::string digits = number.english();
    std::erase(digits, ',');
    std::int64_t count = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), count);
    // TRANSLATORS: Never shown. Give each form its number alone: 1, 2, 3 and so on. It tells the game which word of
    // a {count#word|word} to use.
    const Text form = trn("plural form 1", "plural form 2", count);
    return static_cast<std::size_t>((form.*language)().back() - '1');
}

std::string_view answerTo(std::string_view request, const Text& value, Language language) {
    if (const std::vector<std::string_view> plurals = words::pluralsIn(request); !plurals.empty()) {
        return plurals[std::min(pluralFormOf(value, language), plurals.size() - 1)];
    }
    return words::inflected(request, {(value.*language)(), value.grammar()});
}

/// Braces that name no placeholder stay as they are, so no translation can fail, and values are never read for more.
std::string filledIn(std::string_view message, std::span<const Placeholder> values, Language language) {
    std::string text;
    for (std::size_t open = message.find('{'); open != std::string_view::npos; open = message.find('{')) {
        const std::size_t close = message.find('}', open);
        const std::string_view request = message.substr(open + 1, close - open - 1);
        const auto found = std::ranges::find(values, words::placeholderIn(request), &Placeholder::name);
        const bool known = close != std::string_view::npos && found != values.end();
        text.append(message.substr(0, open)).append(known ? answerTo(request, found->value, language) : "{");
        message.remove_prefix((known ? close : open) + 1);
    }
    return text.append(message);
}

Text worded(std::string_view shown, std::string_view english, std::span<const Placeholder> values) {
    const auto [message, grammar] = shown == english ? words::Annotated{shown} : words::splitOffGrammar(shown);
    return {filledIn(message, values, &Text::shown), filledIn(english, values, &Text::english),
            filledIn(grammar, values, &Text::shown)};
}

/// As xgettext takes a text from XML.
std::string singleSpaced(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](char byte) { return byte == '\n' || byte == '\t' || byte == '\r'; }, ' ');
    line.erase(std::ranges::unique(line, [](char a, char b) { return a == ' ' && b == ' '; }).begin(), line.end());
    return line;
}

} // namespace

Placeholder::Placeholder(std::string_view itsName, std::int64_t number)
    : name(itsName), value(verbatim(std::to_string(number))) {}

Text tr(Literal message, Placeholders values) {
    return translate({nullptr, message.text}, values);
}

Text trc(Literal context, Literal message, Placeholders values) {
    return translate({context.text, message.text}, values);
}

Text trn(Literal one, Literal many, std::int64_t count, Placeholders values) {
    std::vector<Placeholder> all(values);
    all.emplace_back("count", count);
    return worded(words::lookUp(one.text, many.text, count), count == 1 ? one.text : many.text, all);
}

Text translate(Phrase marked, Placeholders values) {
    // A catalogue keeps its own header under the empty message.
    return *marked.message == '\0' ? Text()
                                   : worded(words::lookUp(marked.context, marked.message), marked.message, values);
}

Text ruleText(std::string_view id, std::string_view text, Placeholders values) {
    if (text.empty()) {
        return {};
    }
    const std::string key = singleSpaced(text);
    const std::string_view shown = words::lookUp(std::string(id).c_str(), key.c_str());
    return worded(shown == key ? text : shown, text, values);
}

Text verbatim(std::string_view text) {
    return {std::string(text), std::string(text)};
}

Text placeName(std::string_view name) {
    return name.empty() ? Text()
                        : worded(words::lookUpIfKnown("place", std::string(name).c_str()).value_or(name), name, {});
}

Text joined(std::span<const Text> parts, std::string_view separator) {
    std::string shown;
    std::string english;
    for (const Text& part : parts) {
        if (!part.empty()) {
            const std::string_view before = english.empty() ? "" : separator;
            shown.append(before).append(part.shown());
            english.append(before).append(part.english());
        }
    }
    return {std::move(shown), std::move(english)};
}

Text joined(std::initializer_list<Text> parts, std::string_view separator) {
    return joined(std::span(parts), separator);
}

} // namespace lw
