#include "rules/xml/element.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::rules {
namespace {

constexpr Bounds moneyBounds{0, 1e12};

/// Up to this many choices are listed in a message.
constexpr std::size_t mostListed = 12;

void remember(std::vector<std::string>& asked, std::string_view name) {
    if (std::ranges::find(asked, name) == asked.end()) {
        asked.emplace_back(name);
    }
}

/// Nothing if `name` was asked for, and otherwise what to add to the message that it is unknown.
std::optional<std::string> hintIfUnasked(const std::vector<std::string>& asked, std::string_view name) {
    if (std::ranges::find(asked, name) != asked.end()) {
        return std::nullopt;
    }
    return didYouMean(name, std::vector<std::string_view>(asked.begin(), asked.end()));
}

Duration unitOf(std::string_view name) {
    using Unit = std::pair<std::string_view, Duration>;
    for (const auto& [suffix, unit] :
         {Unit{"-s", 1s}, Unit{"-minutes", 1min}, Unit{"-hours", 1h}, Unit{"-days", oneDay}}) {
        if (name.ends_with(suffix)) {
            return unit;
        }
    }
    throw std::logic_error(fmt::format("the attribute '{}' does not end in a unit of time", name));
}

} // namespace

const Attribute* Element::find(std::string_view name, bool required) const {
    remember(node_->askedAttributes, name);
    const Attribute* found = node_->attribute(name);
    if (!found && required) {
        reject(fmt::format("the attribute '{}' is missing", name));
    }
    return found;
}

bool Element::has(std::string_view name) const {
    return find(name, false) != nullptr;
}

std::string Element::id() const {
    std::string id = text("id");
    if (id.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.") !=
        std::string::npos) {
        reject("id", "may hold only ASCII letters, digits, '-', '_' and '.'");
    }
    return id;
}

std::string Element::text(std::string_view name, std::optional<std::string_view> fallback) const {
    const Attribute* given = find(name, !fallback);
    if (given && given->value.empty() && !fallback) {
        reject(name, "may not be empty");
    }
    return given ? given->value : std::string(fallback.value_or(""));
}

double Element::readNumber(const Attribute& given, Bounds bounds) const {
    const std::optional<double> value = parseNumber(given.value);
    if (!value) {
        const bool comma = given.value.find(',') != std::string::npos;
        reject(given.name,
               comma ? "is ambiguous: write decimals with a point, and do not group thousands" : "is not a number");
    } else if (*value < bounds.least || *value > bounds.most) {
        reject(given.name, fmt::format("must be from {} to {}", bounds.least, bounds.most));
    }
    return std::clamp(value.value_or(bounds.least), bounds.least, bounds.most);
}

double Element::readWhole(const Attribute& given, Bounds bounds) const {
    const std::size_t point = given.value.find('.');
    if (point != std::string::npos && given.value.size() - point > 3) {
        reject(given.name, "must be a whole number, with no decimals and no grouping of thousands");
        return bounds.least;
    }
    const double value = readNumber(given, bounds);
    if (value != std::floor(value)) {
        reject(given.name, "must be a whole number");
    }
    return value;
}

double Element::number(std::string_view name, Bounds bounds, std::optional<double> fallback) const {
    const Attribute* given = find(name, !fallback);
    return given ? readNumber(*given, bounds) : fallback.value_or(bounds.least);
}

int Element::whole(std::string_view name, Bounds bounds, std::optional<int> fallback) const {
    const Attribute* given = find(name, !fallback);
    return given ? static_cast<int>(readWhole(*given, bounds)) : fallback.value_or(static_cast<int>(bounds.least));
}

Money Element::money(std::string_view name, std::optional<Money> fallback) const {
    const Attribute* given = find(name, !fallback);
    return given ? Money{static_cast<std::int64_t>(readWhole(*given, moneyBounds))} : fallback.value_or(Money{});
}

bool Element::flag(std::string_view name, std::optional<bool> fallback) const {
    return fallback && !has(name) ? *fallback : oneOf(name, names("false", "true"), "choice") == 1U;
}

Duration Element::duration(std::string_view name, Bounds bounds, std::optional<Duration> fallback) const {
    return fallback && !has(name) ? *fallback : scaled(unitOf(name), number(name, bounds));
}

std::string Element::body() const {
    node_->textAsked = true;
    return node_->text;
}

std::optional<std::size_t> Element::oneOf(std::string_view name, std::span<const std::string_view> known,
                                          std::string_view kind) const {
    const Attribute* given = find(name, true);
    if (!given) {
        return std::nullopt;
    }
    if (const auto found = std::ranges::find(known, given->value); found != known.end()) {
        return static_cast<std::size_t>(found - known.begin());
    }
    std::string hint = didYouMean(given->value, known);
    if (hint.empty() && !known.empty() && known.size() <= mostListed) {
        hint = fmt::format("; use one of: {}", fmt::join(known, ", "));
    }
    reject(name, fmt::format("is not a known {}{}", kind, hint));
    return std::nullopt;
}

std::vector<Element> Element::children(std::string_view tag) const {
    return children(std::span(&tag, 1));
}

std::vector<Element> Element::children(std::span<const std::string_view> tags) const {
    for (const std::string_view tag : tags) {
        remember(node_->askedChildren, tag);
    }
    std::vector<Element> found;
    for (Node& node : node_->children) {
        if (std::ranges::find(tags, node.tag) != tags.end()) {
            found.emplace_back(node, *problems_);
        }
    }
    return found;
}

std::optional<Element> Element::child(std::string_view tag) const {
    const std::vector<Element> found = children(tag);
    if (found.empty()) {
        reject(fmt::format("a <{}> element is missing", tag));
        return std::nullopt;
    }
    if (found.size() > 1) {
        found.back().reject(fmt::format("there can be only one <{}>", tag));
    }
    return found.front();
}

void Element::reject(std::string_view cause) const {
    problems_->push_back(node_->origin.blame(fmt::format("{}: {}", node_->label(), cause)));
}

void Element::reject(std::string_view attribute, std::string_view cause) const {
    const Attribute* given = node_->attribute(attribute);
    if (!given) {
        reject(fmt::format("{} {}", attribute, cause));
        return;
    }
    problems_->push_back(
        given->origin.blame(fmt::format("{}: {}=\"{:.60}\" {}", node_->label(), attribute, given->value, cause)));
}

void Element::rejectUnasked() const {
    for (const Attribute& given : node_->attributes) {
        if (const auto hint = hintIfUnasked(node_->askedAttributes, given.name)) {
            problems_->push_back(
                given.origin.blame(fmt::format("{}: unknown attribute '{}'{}", node_->label(), given.name, *hint)));
        }
    }
    if (!node_->text.empty() && !node_->textAsked) {
        reject(fmt::format("stray text '{:.40}'; values go in attributes", node_->text));
    }
    for (Node& node : node_->children) {
        if (const auto hint = hintIfUnasked(node_->askedChildren, node.tag)) {
            problems_->push_back(node.origin.blame(fmt::format("unknown element <{}>{}", node.tag, *hint)));
        } else {
            Element(node, *problems_).rejectUnasked();
        }
    }
}

} // namespace lw::rules
