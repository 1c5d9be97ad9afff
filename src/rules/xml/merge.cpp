#include "rules/xml/merge.hpp"

#include "core/text.hpp"
#include "rules/xml/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lw::rules {
namespace {

std::size_t elementsIn(const Node& node) {
    std::size_t count = 1;
    for (const Node& child : node.children) {
        count += elementsIn(child);
    }
    return count;
}

bool isEntry(const Node& child) {
    return child.id().empty();
}

/// Drops only the lists that the patch gives, so that replacing a craft's mounts keeps its salvage.
void dropReplacedLists(Node& node, const Node& patch) {
    std::erase_if(node.children, [&](const Node& old) {
        return patch.children.empty() || std::ranges::any_of(patch.children, [&](const Node& given) {
                   return isEntry(old) ? isEntry(given) : old.tag == given.tag;
               });
    });
}

class Merger {
public:
    explicit Merger(Problems& problems) : problems_(problems) {}

    /// Changes, adds or removes the child of `parent` that has the tag and id of `patch`.
    void mergeByName(Node& parent, const Node& patch) {
        const std::string_view id = patch.id();
        const auto known = std::ranges::find_if(
            parent.children, [&](const Node& node) { return node.tag == patch.tag && node.id() == id; });
        const bool isKnown = known != parent.children.end();
        if (!isRemoval(patch)) {
            isKnown ? mergeContents(*known, patch) : addChild(parent, patch);
        } else if (patch.attributes.size() > (id.empty() ? 1U : 2U) || !patch.children.empty()) {
            problems_.push_back(patch.origin.blame(patch.label() + " is removed, and so can be given nothing else"));
        } else if (isKnown) {
            parent.children.erase(known);
            parent.removed.push_back(patch);
        } else {
            std::vector<std::string_view> ids;
            for (const Node& node : parent.children) {
                if (node.tag == patch.tag && problems_.size() < limits::problemsListed) {
                    ids.push_back(node.id());
                }
            }
            problems_.push_back(
                patch.origin.blame(fmt::format("there is no {} to remove{}", patch.label(), didYouMean(id, ids))));
        }
    }

    bool isOverLimit() const { return overLimit_; }

private:
    void addChild(Node& parent, const Node& patch) {
        if (parent.children.size() < limits::siblings ||
            std::cmp_less(std::ranges::count(parent.children, patch.tag, &Node::tag), limits::siblings)) {
            mergeContents(parent.children.emplace_back(Node{.tag = patch.tag}), patch);
        } else if (!std::exchange(overLimit_, true)) {
            problems_.push_back(patch.origin.blame(
                fmt::format("{} has more than the limit of {} <{}>", parent.label(), limits::siblings, patch.tag)));
        }
    }

    void mergeValues(Node& node, const Node& patch) {
        node.origin = patch.origin;
        node.attributes.reserve(patch.attributes.size());
        for (const Attribute& given : patch.attributes) {
            if (given.name == "list" || given.name == "remove") {
                continue;
            }
            const auto known = std::ranges::find(node.attributes, given.name, &Attribute::name);
            if (known == node.attributes.end()) {
                node.attributes.push_back(given);
                continue;
            }
            // Most likely the element was copied, and the copy was meant to get an id of its own.
            if (known->origin.file() == given.origin.file() && known->value != given.value) {
                problems_.push_back(given.origin.blame(fmt::format("{}: line {} of this file gives '{}' another value",
                                                                   patch.label(), known->origin.line, given.name)));
            }
            *known = given;
            known->clears = given.value.empty();
        }
        if (node.attributes.size() > limits::attributes) {
            problems_.push_back(patch.origin.blame(
                fmt::format("{} has more than the limit of {} attributes", patch.label(), limits::attributes)));
            node.attributes.resize(limits::attributes);
        }
        if (!patch.text.empty()) {
            node.text = patch.text;
            node.textOrigin = patch.textOrigin;
            node.textLines = patch.textLines;
        }
    }

    bool isRemoval(const Node& patch) {
        const Attribute* given = patch.attribute("remove");
        const std::optional<bool> removes = given ? parseFlag(given->value) : false;
        if (!removes) {
            problems_.push_back(
                given->origin.blame(fmt::format(R"(remove must be "true" or "false", not "{:.60}")", given->value)));
        }
        return removes.value_or(false);
    }

    /// Empty if there is none.
    std::string listDirective(const Node& patch) {
        const Attribute* given = patch.attribute("list");
        std::string list = given ? inLowerCase(given->value) : "";
        if (given && list != "replace" && list != "append") {
            problems_.push_back(
                given->origin.blame(fmt::format(R"(list must be "replace" or "append", not "{:.60}")", given->value)));
        }
        return list;
    }

    void mergeContents(Node& node, const Node& patch) {
        mergeValues(node, patch);
        const std::string list = listDirective(patch);
        if (list == "replace") {
            dropReplacedLists(node, patch);
        }

        const bool listIsClosed = list.empty() && std::ranges::any_of(node.children, isEntry);
        const auto joinsTheList = [&](const Node& given) {
            return isEntry(given) && std::ranges::find(node.children, given.tag, &Node::tag) != node.children.end();
        };
        if (listIsClosed && std::ranges::any_of(patch.children, joinsTheList)) {
            problems_.push_back(patch.origin.blame(patch.needsListDirective()));
            return;
        }
        node.children.reserve(patch.children.size());
        for (const Node& child : patch.children) {
            if (!isEntry(child)) {
                mergeByName(node, child);
            } else if (child.attribute("remove")) {
                problems_.push_back(child.origin.blame(R"(an entry with no id cannot be removed; use list="replace")"));
            } else if (listIsClosed) {
                node.unplaced.push_back(child);
            } else {
                addChild(node, child);
            }
        }
    }

    Problems& problems_;
    bool overLimit_ = false;
};

} // namespace

void mergeMod(Node& rules, const Node& mod, Problems& problems) {
    for (const Attribute& attribute : mod.attributes) {
        // Editors add the last two to find a schema.
        if (attribute.name != "description" && !attribute.name.starts_with("xmlns") &&
            !attribute.name.starts_with("xsi:")) {
            problems.push_back(attribute.origin.blame(
                fmt::format("<rules> has no attribute '{}', only 'description'", attribute.name)));
        }
    }
    if (!mod.text.empty()) {
        problems.push_back(mod.textOrigin.blame(fmt::format("stray text in <rules>: '{:.40}'", mod.text)));
    }
    if (elementsIn(rules) + elementsIn(mod) > limits::allElements) {
        problems.push_back(mod.origin.blame(
            fmt::format("with this file the rules have more than the limit of {} elements", limits::allElements)));
        return;
    }
    Merger merger(problems);
    for (auto child = mod.children.begin(); child != mod.children.end() && !merger.isOverLimit(); ++child) {
        merger.mergeByName(rules, *child);
    }
}

namespace {

std::string nameOfRule(const Node& rule) {
    return fmt::format("{}:{}", rule.tag, rule.id());
}

/// The tags and ids of the rules that there are, and of those that have been removed or dropped.
struct RuleNames {
    std::set<std::string> known;
    std::set<std::string> gone;
};

bool isOrphan(const Node& node, const RuleNames& rules, Problems& problems) {
    const Attribute* needs = node.attribute("only-with");
    if (needs == nullptr) {
        return false;
    }
    bool orphan = false;
    for (const std::string& name : wordsIn(needs->value)) {
        orphan = orphan || !rules.known.contains(name);
        if (!rules.known.contains(name) && !rules.gone.contains(name)) {
            problems.push_back(needs->origin.blame(
                fmt::format("{}: only-with names '{}', which is not the tag and id of a rule, such as 'unit:warden'",
                            node.label(), name)));
        }
    }
    return orphan;
}

void dropOrphansIn(Node& parent, const RuleNames& rules, Problems& problems) {
    std::erase_if(parent.children, [&](const Node& child) { return isOrphan(child, rules, problems); });
    for (Node& child : parent.children) {
        std::erase_if(child.attributes, [](const Attribute& each) { return each.name == "only-with"; });
        dropOrphansIn(child, rules, problems);
    }
}

} // namespace

void dropOrphans(Node& rules, Problems& problems) {
    RuleNames names;
    std::ranges::transform(rules.children, std::inserter(names.known, names.known.end()), nameOfRule);
    std::ranges::transform(rules.removed, std::inserter(names.gone, names.gone.end()), nameOfRule);
    // A rule that is dropped may orphan others.
    const auto drops = [&](const Node& rule) {
        const bool orphan = isOrphan(rule, names, problems);
        if (orphan) {
            names.gone.insert(nameOfRule(rule));
            names.known.erase(nameOfRule(rule));
        }
        return orphan;
    };
    while (std::erase_if(rules.children, drops) > 0) {
    }
    dropOrphansIn(rules, names, problems);
}

} // namespace lw::rules
