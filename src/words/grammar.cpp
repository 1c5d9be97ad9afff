#include "words/grammar.hpp"

#include <algorithm>

namespace lw::words {
namespace {

/// In the order of the words of a choice: masculine, feminine, neuter, plural.
constexpr std::string_view genders = "mfnp";

std::vector<std::string_view> betweenBars(std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t bar = text.find('|'); bar != std::string_view::npos; bar = text.find('|')) {
        parts.push_back(text.substr(0, bar));
        text.remove_prefix(bar + 1);
    }
    parts.push_back(text);
    return parts;
}

} // namespace

Annotated splitOffGrammar(std::string_view translation) {
    const std::size_t start = translation.find("{=");
    if (start == std::string_view::npos || !translation.ends_with('}')) {
        return {translation, {}};
    }
    return {translation.substr(0, start), translation.substr(start + 2, translation.size() - start - 3)};
}

std::string_view placeholderIn(std::string_view request) {
    return request.substr(0, request.find_first_of(".|#"));
}

std::vector<std::string_view> pluralsIn(std::string_view request) {
    const std::string_view asked = request.substr(placeholderIn(request).size());
    return asked.starts_with('#') ? betweenBars(asked.substr(1)) : std::vector<std::string_view>();
}

std::string_view inflected(std::string_view request, Annotated value) {
    const std::string_view asked = request.substr(placeholderIn(request).size());
    if (asked.empty()) {
        return value.message;
    }
    const std::vector<std::string_view> known = betweenBars(value.grammar);
    if (asked.starts_with('|')) {
        const std::vector<std::string_view> choices = betweenBars(asked.substr(1));
        const std::size_t gender = known.front().size() == 1 ? genders.find(known.front()) : 0;
        return choices[gender < choices.size() ? gender : 0];
    }
    const auto form =
        std::ranges::find(known, asked.substr(1), [](std::string_view each) { return each.substr(0, each.find('=')); });
    return form != known.end() && form->size() >= asked.size() ? form->substr(asked.size()) : value.message;
}

} // namespace lw::words
