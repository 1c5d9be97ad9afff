#include "rules/xml/node.hpp"

#include "core/names.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lw::rules {

const Attribute* Node::attribute(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::string_view Node::id() const {
    const Attribute* found = attribute("id");
    return found ? std::string_view(found->value) : std::string_view();
}

std::optional<bool> parseFlag(std::string_view text) {
    constexpr auto words = names("false", "true", "no", "yes", "off", "on", "0", "1");
    const auto place = static_cast<std::size_t>(std::ranges::find(words, inLowerCase(text)) - words.begin());
    return place < words.size() ? std::optional(place % 2 == 1) : std::nullopt;
}

std::string Node::needsListDirective() const {
    return label() + R"( already has a list; add list="replace" or list="append")";
}

std::uint64_t Node::fingerprint() const {
    std::uint64_t hash = hashText(text, hashText(tag));
    // A sum, since the order of attributes means nothing.
    for (const Attribute& given : attributes) {
        hash += hashText(given.value, hashText(given.name));
    }
    for (const Node& child : children) {
        hash = mixBits(hash) + child.fingerprint();
    }
    return mixBits(hash);
}

std::string Node::label() const {
    return id().empty() ? fmt::format("<{}>", tag) : fmt::format("<{} id=\"{:.64}\">", tag, id());
}

} // namespace lw::rules
