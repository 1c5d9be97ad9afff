#include "rules/xml/element.hpp"

#include "core/text.hpp"
#include "rules/xml/assets.hpp"
#include "rules/xml/limits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lw::rules {
namespace {

constexpr Bounds moneyBounds{0, 1e12};

/// Up to this many choices are listed in a message.
constexpr std::size_t mostListed = 12;

bool wasAsked(const std::vector<std::string>& asked, std::string_view name) {
    return std::ranges::find(asked, name) != asked.end();
}

void remember(std::vector<std::string>& asked, std::string_view name) {
    if (!wasAsked(asked, name)) {
        asked.emplace_back(name);
    }
}

std::string hintFrom(const std::vector<std::string>& asked, std::string_view unknown, bool wanted) {
    return wanted ? didYouMean(unknown, std::vector<std::string_view>(asked.begin(), asked.end())) : "";
}

std::string_view whyNotANumber(std::string_view text) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    if (has(",")) {
        return "is ambiguous: write decimals with a point, and do not group thousands";
    }
    if (has("%")) {
        return "is not a number: write a share as a fraction, such as 0.75";
    }
    return text.find_first_of("0123456789") == std::string_view::npos
               ? "is not a number"
               : "is not a number: write plain digits, with no unit, sign of currency or grouping of thousands";
}

/// Whether it is like `1.500`, which means 1500 in much of the world.
bool mayGroupThousands(std::string_view number) {
    const std::size_t point = number.find_first_not_of("0123456789");
    return point >= 1 && point <= 3 && !number.starts_with('0') && number.size() == point + 4 && number[point] == '.' &&
           number.find_first_of("eE") == std::string_view::npos;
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

Element Element::elementFor(Node& node) const {
    Element element = *this;
    element.node_ = &node;
    return element;
}

/// A hint takes a search, which is wasted on problems that will not be listed.
bool Element::wantsHints() const {
    return problems_->size() < limits::problemsListed;
}

/// A patch with a mistyped id makes a new rule that lacks nearly everything, so this suggests a similar id.
std::string Element::whyIncomplete() const {
    std::vector<std::string_view> others;
    for (const Node& rule : root_->children) {
        if (&rule == node_) {
            const std::string hint = didYouMean(node_->id(), others);
            return hint.empty() ? hint : ", since a new id adds a rule" + hint;
        }
        if (rule.tag == node_->tag && rule.attributes.size() > 2 * node_->attributes.size()) {
            others.push_back(rule.id());
        }
    }
    return {};
}

std::string Element::whyUnknown(std::string_view value, std::span<const std::string_view> known,
                                std::string_view kind) const {
    for (const Node& rule : root_->removed) {
        if (rule.tag == kind && rule.id() == value) {
            return fmt::format("; it is removed at {}:{}", rule.origin.file(), rule.origin.line);
        }
    }
    const std::string hint = didYouMean(value, known);
    const bool few = !known.empty() && known.size() <= mostListed;
    return hint.empty() && few ? fmt::format("; use one of: {}", fmt::join(known, ", ")) : hint;
}

const Attribute* Element::find(std::string_view name, bool required) const {
    remember(node_->askedAttributes, name);
    const Attribute* found = node_->attribute(name);
    if (found && found->value.empty()) {
        if (required) {
            reject(name, "may not be empty");
        }
        return nullptr;
    }
    if (!found && required && !root_->unreadIds.contains(node_->id())) {
        reject(fmt::format("the attribute '{}' is missing{}", name, wantsHints() ? whyIncomplete() : ""));
    }
    return found;
}

bool Element::has(std::string_view name) const {
    return find(name, false) != nullptr;
}

bool Element::mentions(std::string_view name) const {
    return has(name) || node_->attribute(name) != nullptr;
}

std::string Element::id() const {
    std::string id = text("id");
    if (id.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.") !=
        std::string::npos) {
        reject("id", "may hold only ASCII letters, digits, '-', '_' and '.'");
    } else if (id.size() > limits::wordBytes) {
        reject("id", fmt::format("is longer than the limit of {} characters", limits::wordBytes));
    }
    return id;
}

std::string Element::text(std::string_view name, std::optional<std::string_view> fallback) const {
    const Attribute* given = find(name, !fallback);
    if (given && name == "name" && countCharacters(given->value) > limits::nameCharacters) {
        reject(name, fmt::format("is longer than the limit of {} characters", limits::nameCharacters));
    }
    return given ? given->value : std::string(fallback.value_or(""));
}

double Element::readNumber(const Attribute& given, Bounds bounds) const {
    const std::optional<double> value = parseNumber(given.value);
    if (!value) {
        reject(given.name, whyNotANumber(given.value));
    } else if (mayGroupThousands(given.value) && *value * 1000 <= bounds.most) {
        reject(given.name, fmt::format("is ambiguous: write {:.0f} for thousands, or {}0 for decimals", *value * 1000,
                                       given.value));
    } else if (*value < bounds.least || *value > bounds.most) {
        reject(given.name, fmt::format("must be from {} to {}", bounds.least, bounds.most));
    }
    return std::clamp(value.value_or(bounds.least), bounds.least, bounds.most);
}

double Element::readWhole(const Attribute& given, Bounds bounds) const {
    if (mayGroupThousands(given.value) || std::ranges::count(given.value, '.') > 1) {
        reject(given.name, "must be a whole number, with no decimals and no grouping of thousands");
        return bounds.least;
    }
    const double value = readNumber(given, bounds);
    if (value != std::floor(value)) {
        reject(given.name, "must be a whole number");
    }
    return std::floor(value);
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
    const Attribute* given = find(name, !fallback);
    const std::optional<bool> value = given ? parseFlag(given->value) : fallback;
    if (given && !value) {
        reject(name, "is not a known choice; use one of: false, true");
    }
    return value.value_or(false);
}

Duration Element::duration(std::string_view name, Bounds bounds, std::optional<Duration> fallback) const {
    return fallback && !has(name) ? *fallback : scaled(unitOf(name), number(name, bounds));
}

std::filesystem::path Element::picture(std::string_view name) const {
    const std::string given = text(name);
    if (given.empty()) {
        return {};
    }
    const auto found = findPicture(node_->attribute(name)->origin.file(), given);
    if (!found) {
        reject(name, found.error().cause);
    }
    return found.value_or("");
}

std::string Element::body() const {
    node_->textAsked = true;
    return node_->text;
}

std::vector<BodyLine> Element::bodyLines() const {
    node_->textAsked = true;
    std::vector<BodyLine> lines;
    for (std::string_view rest = node_->text; !rest.empty();) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        const bool isNoted = lines.size() < node_->textLines.size();
        lines.push_back({trim(rest.substr(0, end)), isNoted ? node_->textLines[lines.size()] : node_->textOrigin.line});
        rest = trim(rest.substr(end));
    }
    return lines;
}

std::vector<std::string> Element::list(std::string_view name) const {
    std::vector<std::string> items;
    std::string item;
    for (const char letter : text(name) + ' ') {
        if (letter != ' ' && letter != '\n' && letter != '\t' && letter != ',') {
            item += letter;
        } else if (!item.empty()) {
            items.push_back(std::exchange(item, {}));
        }
    }
    if (items.empty() && has(name)) {
        reject(name, "lists nothing");
    }
    return items;
}

std::optional<std::size_t> Element::oneOf(std::string_view name, std::span<const std::string_view> known,
                                          std::string_view kind) const {
    const Attribute* given = find(name, true);
    if (!given) {
        return std::nullopt;
    }
    // Fixed choices ignore case. Ids do not, because merging has already matched them exactly.
    const std::string value = kind == choiceKind && name != "id" ? inLowerCase(given->value) : given->value;
    if (const auto found = std::ranges::find(known, value); found != known.end()) {
        return static_cast<std::size_t>(found - known.begin());
    }
    if (!root_->unreadIds.contains(given->value)) {
        reject(name,
               fmt::format("is not a known {}{}", kind, wantsHints() ? whyUnknown(given->value, known, kind) : ""));
    }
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
            found.push_back(elementFor(node));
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

std::string Element::cite(std::string_view attribute) const {
    const Attribute* given = node_->attribute(attribute);
    return given ? fmt::format("{} has {}=\"{:.60}\" at {}:{}", node_->label(), attribute, given->value,
                               given->origin.file(), given->origin.line)
                 : "";
}

void Element::rejectAboveLimit(std::size_t total, std::size_t limit, std::string_view what) const {
    if (total > limit) {
        reject(fmt::format("it has {} {} in all, and the limit is {}", total, what, limit));
    }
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

void Element::rejectLine(int line, std::string_view label, std::string_view cause) const {
    problems_->push_back({fmt::format("{}: {}", label, cause), node_->textOrigin.file(), line});
}

void Element::rejectItem(std::string_view attribute, std::string_view item, std::span<const std::string_view> known,
                         std::string_view kind) const {
    if (!root_->unreadIds.contains(item)) {
        reject(attribute, fmt::format("has '{:.64}', which is not a known {}{}", item, kind,
                                      wantsHints() ? whyUnknown(item, known, kind) : ""));
    }
}

void Element::rejectChild(const Node& child) const {
    if (wasAsked(node_->askedAttributes, child.tag)) {
        problems_->push_back(child.origin.blame(
            fmt::format(R"({0}: '{1}' is an attribute, not an element; write <{2} {1}="{3:.40}"/>)", node_->label(),
                        child.tag, node_->tag, child.text.empty() ? "…" : child.text)));
    } else {
        problems_->push_back(child.origin.blame(
            fmt::format("unknown element <{}>{}", child.tag, hintFrom(node_->askedChildren, child.tag, wantsHints()))));
    }
}

void Element::rejectUnasked() const {
    for (const Attribute& given : node_->attributes) {
        if (given.clears || wasAsked(node_->askedAttributes, given.name)) {
            continue;
        }
        const std::string hint = wasAsked(node_->askedChildren, given.name)
                                     ? fmt::format("; it is an element, so write <{}> inside this one", given.name)
                                     : hintFrom(node_->askedAttributes, given.name, wantsHints());
        problems_->push_back(
            given.origin.blame(fmt::format("{}: unknown attribute '{}'{}", node_->label(), given.name, hint)));
    }
    if (!node_->text.empty() && !node_->textAsked) {
        problems_->push_back(node_->textOrigin.blame(
            fmt::format("{}: stray text '{:.40}'; values go in attributes", node_->label(), node_->text)));
    }
    for (Node& node : node_->children) {
        wasAsked(node_->askedChildren, node.tag) ? elementFor(node).rejectUnasked() : rejectChild(node);
    }
    for (const Node& node : node_->unplaced) {
        wasAsked(node_->askedChildren, node.tag) ? problems_->push_back(node.origin.blame(node_->needsListDirective()))
                                                 : rejectChild(node);
    }
}

} // namespace lw::rules
