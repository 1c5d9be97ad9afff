#include "cli/console_io.hpp"
#include "core/text.hpp"
#include "geoscape/craft/missions/mission.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace lw::cli {
namespace {

/// Edges from one state to another, with every label that leads that way.
struct Machine {
    std::string name;
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> edges;

    void add(std::string_view from, std::string_view label, std::string_view to) {
        edges[{std::string(from), std::string(to)}].emplace_back(label);
    }
};

std::vector<Machine> machinesOf(const rules::Ruleset& rules) {
    std::vector<Machine> machines;
    for (const auto kind : allOf<geoscape::MissionKind>()) {
        Machine& machine = machines.emplace_back(Machine{fmt::format("mission/{}", nameOf(kind))});
        for (const geoscape::Transition& row : geoscape::makeMission(kind)->transitions()) {
            machine.add(nameOf(row.from), nameOf(row.outcome), nameOf(row.to));
        }
    }
    for (const rules::CharacterRule& character : rules.battle.characters) {
        Machine& machine = machines.emplace_back(Machine{"character/" + character.id});
        for (const rules::StateChange& row : transitionsOf(character)) {
            machine.add(row.from, nameOf(row.signal), row.to);
        }
    }
    return machines;
}

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        safe.append(letter == '"' || letter == '\\' ? 1 : 0, '\\').append(1, letter);
    }
    return safe;
}

std::string clusterOf(const Machine& machine) {
    const std::string name = escaped(machine.name);
    std::string text = fmt::format("  subgraph \"cluster {0}\" {{\n    label=\"{0}\";\n", name);
    std::set<std::string> states;
    for (const auto& [ends, labels] : machine.edges) {
        std::string label;
        for (const std::string& each : labels) {
            label.append(label.empty() ? "" : "\\n").append(each);
        }
        text += fmt::format("    \"{0}/{1}\" -> \"{0}/{2}\" [label=\"{3}\"];\n", name, escaped(ends.first),
                            escaped(ends.second), label);
        states.insert({escaped(ends.first), escaped(ends.second)});
    }
    for (const std::string& state : states) {
        text += fmt::format("    \"{0}/{1}\" [label=\"{1}\"];\n", name, state);
    }
    return text + "  }\n";
}

std::string digraphOf(const std::string& clusters) {
    return "digraph longwatch {\n  graph [fontname=sans];\n  node [shape=box, style=rounded, fontname=sans];\n"
           "  edge [fontname=sans, fontsize=10];\n" +
           clusters + "}\n";
}

} // namespace

ExitStatus runGraph(const CommonOptions& common, const std::string& only) {
    return withRules(common, [&](const rules::Ruleset& rules) {
        const std::vector<Machine> machines = machinesOf(rules);
        std::vector<std::string_view> known;
        std::string clusters;
        for (const Machine& machine : machines) {
            known.emplace_back(machine.name);
            clusters += only.empty() || only == machine.name ? clusterOf(machine) : "";
        }
        if (clusters.empty()) {
            return printUsageError(Error{fmt::format("there is no machine '{}'{}", only, didYouMean(only, known))});
        }
        std::fputs((common.json ? Report().add("dot", digraphOf(clusters)).json() : digraphOf(clusters)).c_str(),
                   stdout);
        return ExitStatus::Success;
    });
}

} // namespace lw::cli
