/// Typed reading of the merged rules. A bad or missing value is recorded as a problem and a harmless one is returned,
/// so that reading goes on and one run reports everything. What no reader asks for is reported as unknown.
#pragma once

#include "core/money.hpp"
#include "core/names.hpp"
#include "core/time.hpp"
#include "rules/common/catalog.hpp"
#include "rules/xml/node.hpp"

#include <filesystem>
#include <optional>
#include <span>

namespace lw::rules {

/// The least and the most that a number may be.
struct Bounds {
    double least = 0;
    double most = 0;
};

inline constexpr Bounds zeroToOne{0, 1};

/// A line of the text between an element's tags, without the spaces around it.
struct BodyLine {
    std::string_view text;
    int line = 0; ///< In the file.
};

/// Each reader takes an optional fallback, without which the attribute is required. An empty attribute counts as
/// absent, which is how a mod clears one.
class Element {
public:
    Element(Node& root, Problems& problems) : root_(&root), node_(&root), problems_(&problems) {}

    const std::string& tag() const { return node_->tag; }
    const Origin& origin() const { return node_->origin; }
    bool has(std::string_view name) const;
    /// Like `has`, but also true of an empty attribute, which clears an inherited value.
    bool mentions(std::string_view name) const;

    std::string id() const;
    std::string text(std::string_view name, std::optional<std::string_view> fallback = {}) const;
    double number(std::string_view name, Bounds bounds, std::optional<double> fallback = {}) const;
    int whole(std::string_view name, Bounds bounds, std::optional<int> fallback = {}) const;
    Money money(std::string_view name, std::optional<Money> fallback = {}) const;
    bool flag(std::string_view name, std::optional<bool> fallback = {}) const;

    /// The name ends in the unit, which `bounds` is in too: -s, -minutes, -hours or -days.
    Duration duration(std::string_view name, Bounds bounds, std::optional<Duration> fallback = {}) const;

    /// A PNG or JPEG file, named from the folder of the XML file that gives the attribute.
    std::filesystem::path picture(std::string_view name) const;

    /// The text between the tags.
    std::string body() const;
    /// Its lines that are not blank. They last as long as the tree does.
    std::vector<BodyLine> bodyLines() const;

    /// The items of a list, which spaces or commas divide.
    std::vector<std::string> list(std::string_view name) const;

    template <NamedEnum E>
    E choice(std::string_view name, std::optional<E> fallback = {}) const {
        return fallback && !has(name) ? *fallback : static_cast<E>(oneOf(name, allNames<E>, choiceKind).value_or(0));
    }

    /// Refers to nothing if the attribute is missing or names no such rule.
    template <class Rule>
    Ref<Rule> ref(std::string_view name, const Catalog<Rule>& catalog) const {
        const auto index = oneOf(name, catalog.ids(), catalog.kind());
        return index ? Ref<Rule>(catalog[*index]) : Ref<Rule>();
    }

    /// The place in `known` of the attribute's value. `kind` says what they are, for the message.
    std::optional<std::size_t> oneOf(std::string_view name, std::span<const std::string_view> known,
                                     std::string_view kind) const;

    std::vector<Element> children(std::string_view tag) const;

    /// The children with any of these tags, in the order of the file.
    std::vector<Element> children(std::span<const std::string_view> tags) const;

    /// The one child with this tag.
    std::optional<Element> child(std::string_view tag) const;

    /// `<facility id="lift"> has entrance="false" at mod.xml:3`, for a problem that shows elsewhere. Empty if not
    /// given.
    std::string cite(std::string_view attribute) const;

    /// For a sum over the children, which can be too large though each of them is in range.
    void rejectAboveLimit(std::size_t total, std::size_t limit, std::string_view what) const;
    void reject(std::string_view cause) const;
    void reject(std::string_view attribute, std::string_view cause) const;
    /// For a line of the body. The message starts with `label`, since such an element has no id to be known by.
    void rejectLine(int line, std::string_view label, std::string_view cause) const;
    /// For an item of a list that is none of `known`.
    void rejectItem(std::string_view attribute, std::string_view item, std::span<const std::string_view> known,
                    std::string_view kind) const;

    /// Reports every attribute, element and text, here and below, that no reader asked for.
    void rejectUnasked() const;

private:
    static constexpr std::string_view choiceKind = "choice";

    Element elementFor(Node& node) const;
    void rejectChild(const Node& child) const;
    bool wantsHints() const;
    std::string whyIncomplete() const;
    std::string whyUnknown(std::string_view value, std::span<const std::string_view> known,
                           std::string_view kind) const;
    const Attribute* find(std::string_view name, bool required) const;
    double readWhole(const Attribute& given, Bounds bounds) const;
    double readNumber(const Attribute& given, Bounds bounds) const;

    const Node* root_;
    Node* node_;
    Problems* problems_;
};

/// Lets other rules refer to those of a catalog that has not been read yet.
template <class Rule>
void enterIds(const Element& root, Catalog<Rule>& catalog) {
    if (catalog.empty()) {
        for (const Element& element : root.children(catalog.kind())) {
            catalog.add({}).id = element.id();
        }
    }
}

/// Fills a catalog with `read(element, rule)`. Every id is entered first, so rules may refer to later ones.
template <class Rule, class Read>
void readCatalog(const Element& root, Catalog<Rule>& catalog, Read read) {
    enterIds(root, catalog);
    const std::vector<Element> elements = root.children(catalog.kind());
    for (std::size_t i = 0; i < elements.size(); ++i) {
        read(elements[i], catalog[i]);
    }
}

} // namespace lw::rules
