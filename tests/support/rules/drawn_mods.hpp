/// Draws changes to the base game at random: numbers from anywhere in their ranges, and references to any rule of the
/// right kind. It learns both from what `check` says of a wrong value, so it covers each attribute as soon as it is
/// read.
#pragma once

#include "core/random.hpp"
#include "core/text.hpp"
#include "rules/flaws.hpp"
#include "rules/reading.hpp"
#include "rules/xml/element.hpp"
#include "support/geoscape/shipped_atlas.hpp"
#include "support/shipped_data.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace lw::test {

class ModDrawer {
public:
    struct Drawn {
        std::unique_ptr<rules::Ruleset> rules;
        std::string changes; ///< One a line.
    };

    ModDrawer() : base_(rules::mergeRules(shippedData(), {}).value()) {
        rules::Problems none;
        rules::readRuleset(base_, none);
        forEachNode(base_, "", [&](rules::Node& node, const std::string& path) {
            for (const rules::Attribute& given : node.attributes) {
                slots_[{path, given.name}].seen.push_back(given.value);
            }
        });
        // Wrong words would change which numbers are read, so they are tried by themselves.
        probe("1e300", false);
        probe("0.25", false);
        probe("1e300", true);
    }

    /// How many kinds of attribute it knows a range for, and a kind of rule.
    std::pair<int, int> coverage() const {
        std::pair<int, int> counts;
        for (const auto& [key, slot] : slots_) {
            counts.first += slot.bounds ? 1 : 0;
            counts.second += slot.kind.empty() ? 0 : 1;
        }
        return counts;
    }

    /// Keeps each handful of changes that `check` accepts.
    Drawn draw(Random& random, int handfuls) const {
        rules::Node tree = base_;
        Drawn drawn{accepted(tree)};
        for (int handful = 0; handful < handfuls; ++handful) {
            rules::Node changed = tree;
            std::string changes;
            for (int i = 0; i < 6; ++i) {
                changes += change(changed, random);
            }
            if (auto rules = accepted(changed)) {
                tree = std::move(changed);
                drawn = {std::move(rules), drawn.changes + changes};
            }
        }
        return drawn;
    }

private:
    /// What one attribute of one kind of element takes.
    struct Slot {
        std::optional<rules::Bounds> bounds;
        bool whole = false;
        std::string kind;
        std::vector<std::string> seen;
    };

    static void forEachNode(rules::Node& parent, const std::string& path, const auto& visit) {
        for (rules::Node& node : parent.children) {
            visit(node, path + node.tag);
            forEachNode(node, path + node.tag + "/", visit);
        }
    }

    static void set(rules::Node& node, const std::string& name, const std::string& value, int line = 0) {
        std::erase_if(node.attributes, [&](const rules::Attribute& given) { return given.name == name; });
        node.attributes.push_back({name, value, {std::make_shared<const std::string>("drawn"), line}});
    }

    static std::unique_ptr<rules::Ruleset> accepted(rules::Node& tree) {
        rules::Problems problems;
        std::unique_ptr<rules::Ruleset> rules = rules::readRuleset(tree, problems);
        if (problems.empty()) {
            rejectFlaws(rules::Element(tree, problems), *rules, shippedAtlas());
        }
        return problems.empty() ? std::move(rules) : nullptr;
    }

    void probe(const std::string& wrong, bool words) {
        rules::Node tree = base_;
        std::vector<Slot*> probed{nullptr};
        forEachNode(tree, "", [&](rules::Node& node, const std::string& path) {
            for (const std::string& name : node.askedAttributes) {
                const rules::Attribute* given = node.attribute(name);
                const bool namesTheRule = name == "id" && path == node.tag;
                if (!namesTheRule && (given && !parseNumber(given->value)) == words) {
                    set(node, name, wrong, static_cast<int>(probed.size()));
                    probed.push_back(&slots_[{path, name}]);
                }
            }
        });
        rules::Problems problems;
        rules::readRuleset(tree, problems);
        for (const Error& problem : problems) {
            if (problem.file == "drawn") {
                learn(*probed.at(static_cast<std::size_t>(problem.line)), problem.cause);
            }
        }
    }

    static void learn(Slot& slot, std::string_view cause) {
        const auto after = [&](std::string_view words) {
            const std::size_t at = cause.find(words);
            const std::string_view rest = at == std::string_view::npos ? "" : cause.substr(at + words.size());
            return rest.substr(0, rest.find_first_of(" ;"));
        };
        if (const auto least = parseNumber(after("must be from "))) {
            slot.bounds = {*least, parseNumber(after(" to ")).value()};
        }
        slot.whole = slot.whole || !after("must be a ").empty();
        if (const std::string_view kind = after("is not a known "); !kind.empty() && kind != "choice") {
            slot.kind = kind;
        }
    }

    /// The ends of a range are where things break.
    static double drawNumber(rules::Bounds bounds, Random& random) {
        const double fraction = random.fraction();
        const std::array shares{0.0, 1.0, 1.0, fraction, std::pow(fraction, 8)};
        return bounds.least + (bounds.most - bounds.least) * random.pick(shares);
    }

    std::string drawValue(const Slot& slot, Random& random) const {
        if (slot.bounds) {
            const double number = drawNumber(*slot.bounds, random);
            return slot.whole ? fmt::format("{:.0f}", number) : fmt::format("{:.4f}", number);
        }
        std::vector<std::string> values = slot.kind.empty() ? slot.seen : std::vector<std::string>();
        for (const rules::Node& rule : base_.children) {
            if (rule.tag == slot.kind) {
                values.emplace_back(rule.id());
            }
        }
        return values.empty() || random.chance(0.05) ? "" : random.pick(values);
    }

    /// Each kind of element is as likely as any other, or the topics and the goals would get every change.
    std::string change(rules::Node& tree, Random& random) const {
        // Half of the changes go to the rules themselves, which have most of the attributes.
        const bool topLevel = random.chance(0.5);
        std::map<std::string, std::vector<rules::Node*>> byPath;
        for (rules::Node& rule : tree.children) {
            if (topLevel) {
                byPath[rule.tag].push_back(&rule);
                continue;
            }
            forEachNode(rule, rule.tag + "/", [&](rules::Node& node, const std::string& path) {
                byPath[path.starts_with("pipe/") ? "pipe/" : path].push_back(&node);
            });
        }
        const auto& [kind, nodes] =
            *std::next(byPath.begin(), static_cast<std::ptrdiff_t>(random.index(byPath.size())));
        rules::Node& node = *random.pick(nodes);
        if (const rules::Node other = *random.pick(nodes); !other.children.empty() && random.chance(0.2)) {
            node.children.push_back(random.pick(other.children));
            return fmt::format("{} gains {} of {}\n", node.label(), node.children.back().label(), other.label());
        }
        std::string changes;
        for (std::size_t i = 0; i < (node.askedAttributes.size() + 5) / 6; ++i) {
            const std::string name = random.pick(node.askedAttributes);
            const auto slot = slots_.find({kind == "pipe/" ? kind + node.tag : kind, name});
            if (slot != slots_.end() && !(topLevel && name == "id")) {
                const std::string value = drawValue(slot->second, random);
                changes += fmt::format("{} at line {}: {}=\"{:.60}\"\n", node.label(), node.origin.line, name, value);
                set(node, name, value);
            }
        }
        return changes;
    }

    rules::Node base_;
    std::map<std::pair<std::string, std::string>, Slot> slots_;
};

} // namespace lw::test
