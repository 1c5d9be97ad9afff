#include "rules/xml/merge.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lw::rules {
namespace {

class Merger {
public:
    explicit Merger(Problems& problems) : problems_(problems) {}

    /// Changes, adds or removes the child of `parent` that has the tag and id of `patch`.
    void mergeByName(Node& parent, const Node& patch) {
        const auto known = std::ranges::find_if(
            parent.children, [&](const Node& node) { return node.tag == patch.tag && node.id() == patch.id(); });
        const bool isKnown = known != parent.children.end();
        if (directive(patch, "remove", "true", "false") != "true") {
            mergeContents(isKnown ? *known : addChild(parent, patch), patch);
        } else if (isKnown) {
            parent.children.erase(known);
        } else {
            problems_.push_back(patch.origin.blame(fmt::format("there is no {} to remove", patch.label())));
        }
    }

    static void mergeValues(Node& node, const Node& patch) {
        for (const Attribute& given : patch.attributes) {
            if (given.name == "list" || given.name == "remove") {
                continue;
            }
            const auto known = std::ranges::find(node.attributes, given.name, &Attribute::name);
            (known == node.attributes.end() ? node.attributes.emplace_back() : *known) = given;
        }
        if (!patch.text.empty()) {
            node.text = patch.text;
            node.origin = patch.origin;
        }
    }

private:
    static Node& addChild(Node& parent, const Node& patch) {
        return parent.children.emplace_back(Node{.tag = patch.tag, .origin = patch.origin});
    }

    std::string_view directive(const Node& patch, std::string_view name, std::string_view one, std::string_view other) {
        const Attribute* given = patch.attribute(name);
        if (given && given->value != one && given->value != other) {
            problems_.push_back(given->origin.blame(
                fmt::format(R"({} must be "{}" or "{}", not "{}")", name, one, other, given->value)));
        }
        return given ? std::string_view(given->value) : std::string_view();
    }

    void mergeContents(Node& node, const Node& patch) {
        mergeValues(node, patch);
        const std::string_view list = directive(patch, "list", "replace", "append");
        if (list == "replace") {
            node.children.clear();
        }
        const auto isEntry = [](const Node& child) { return child.id().empty(); };
        if (list.empty() && std::ranges::any_of(node.children, isEntry) &&
            std::ranges::any_of(patch.children, isEntry)) {
            problems_.push_back(patch.origin.blame(
                fmt::format(R"({} already has a list; add list="replace" or list="append")", patch.label())));
            return;
        }
        for (const Node& child : patch.children) {
            if (!isEntry(child)) {
                mergeByName(node, child);
            } else if (child.attribute("remove")) {
                problems_.push_back(child.origin.blame(R"(an entry with no id cannot be removed; use list="replace")"));
            } else {
                mergeContents(addChild(node, child), child);
            }
        }
    }

    Problems& problems_;
};

} // namespace

void mergeMod(Node& rules, const Node& mod, Problems& problems) {
    for (const Attribute& attribute : mod.attributes) {
        // Editors add these to find a schema.
        if (!attribute.name.starts_with("xmlns") && !attribute.name.starts_with("xsi:")) {
            problems.push_back(attribute.origin.blame(fmt::format("<rules> has no attribute '{}'", attribute.name)));
        }
    }
    if (!mod.text.empty()) {
        problems.push_back(mod.origin.blame(fmt::format("stray text in <rules>: '{:.40}'", mod.text)));
    }
    Merger merger(problems);
    for (const Node& child : mod.children) {
        merger.mergeByName(rules, child);
    }
}

} // namespace lw::rules
