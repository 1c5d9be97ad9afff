#include "rules/ruleset.hpp"

#include "core/text.hpp"
#include "rules/flaws.hpp"
#include "rules/maps/engagement_grounds.hpp"
#include "rules/maps/map_rules.hpp"
#include "rules/maps/scenario_reader.hpp"
#include "rules/reading.hpp"
#include "rules/xml/blame.hpp"
#include "rules/xml/element.hpp"
#include "rules/xml/limits.hpp"
#include "rules/xml/merge.hpp"
#include "rules/xml/mod_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace lw::rules {

namespace fs = std::filesystem;

namespace {

/// Without this, losing a file that nothing refers to, such as the tasks, would quietly give a different game.
void checkNothingIsMissing(const fs::path& data, Problems& problems) {
    const Result<std::string> list = readFile(data / "base-game.txt", mebibyte);
    if (!list) {
        problems.push_back(list.error());
    }
    std::error_code unreadable;
    for (const std::string& name : wordsIn(list.value_or(""))) {
        if (!fs::exists(data / name, unreadable)) {
            problems.push_back({"cannot read: this file of the base game is missing", (data / name).string()});
        }
    }
}

/// Counts the goals of nested pipes too, which can grow exponentially and hang a battle. Recursion counts once.
std::size_t unrolledGoals(const PipeRule& pipe, std::map<const PipeRule*, std::size_t>& counted) {
    const auto [entry, isNew] = counted.try_emplace(&pipe, 0);
    if (isNew) {
        std::size_t goals = pipe.goals.size();
        for (const Goal& goal : pipe.goals) {
            goals += goal.pipe ? unrolledGoals(*goal.pipe, counted) : 0;
        }
        entry->second = std::min(goals, limits::goalsInPipe + 1);
    }
    return entry->second;
}

void checkPipeLengths(const Element& root, const Catalog<PipeRule>& pipes) {
    std::map<const PipeRule*, std::size_t> counted;
    const std::vector<Element> elements = root.children(pipes.kind());
    for (std::size_t i = 0; i < elements.size(); ++i) {
        if (unrolledGoals(pipes[i], counted) > limits::goalsInPipe) {
            elements[i].reject(
                fmt::format("with the pipes nested in it, has more than the limit of {} goals", limits::goalsInPipe));
        }
    }
}

void mergeMods(Node& rules, std::span<const fs::path> mods, Problems& problems) {
    for (const fs::path& mod : mods) {
        if (std::ranges::count(mods, modName(mod), modName) > 1) {
            problems.push_back({"another mod has this name, and a save could not tell them apart", mod.string()});
        }
        mergeModFiles(rules, mod, problems);
    }
    dropOrphans(rules, problems);
}

Problems problemsInReading(Node& merged) {
    Problems problems;
    readRuleset(merged, problems);
    return problems;
}

Node baseGame(const fs::path& data, Problems& problems) {
    Node rules{.tag = "rules", .origin = {std::make_shared<const std::string>((data / "rules").string())}};
    for (const char* folder : {"rules", "ai", "maps", "scenarios"}) {
        mergeModFiles(rules, data / folder, problems);
    }
    checkNothingIsMissing(data, problems);
    return rules;
}

/// Only a failure needs the base game by itself, so it is merged again rather than kept.
void traceToMods(Problems& problems, const fs::path& data, std::span<const fs::path> mods, const FindProblems& find) {
    if (problems.empty() || mods.empty()) {
        return;
    }
    // A base game that has been damaged is not the fault of a mod.
    if (Node alone = mergeRules(data, {}).value_or(Node()); find(alone).empty()) {
        Problems none;
        nameCausesInMods(problems, baseGame(data, none), mods, find);
    }
}

/// Sorts by file and line, drops duplicates, and cuts the list at its limit. Problems in the base game come last, since
/// one mistake in a mod can cause hundreds there.
tl::unexpected<Problems> listed(Problems problems, const fs::path& data) {
    const std::string inBaseGame = (data / "").string();
    std::ranges::sort(problems, {}, [&](const Error& error) {
        return std::pair(error.file.starts_with(inBaseGame), std::tie(error.file, error.line, error.cause));
    });
    problems.erase(std::ranges::unique(problems).begin(), problems.end());
    if (const std::size_t found = problems.size(); found > limits::problemsListed) {
        problems.resize(limits::problemsListed);
        problems.push_back({fmt::format("and {} more problems", found - limits::problemsListed)});
    }
    return tl::unexpected(std::move(problems));
}

} // namespace

Checked<Node> mergeRules(const fs::path& data, std::span<const fs::path> mods) {
    Problems problems;
    Node rules = baseGame(data, problems);
    mergeMods(rules, mods, problems);
    return problems.empty() ? Checked<Node>(std::move(rules)) : listed(std::move(problems), data);
}

std::unique_ptr<Ruleset> readRuleset(Node& merged, Problems& problems) {
    auto ruleset = std::make_unique<Ruleset>();
    const Element root(merged, problems);
    readBattleRules(root, ruleset->battle);
    const auto maps = std::make_shared<MapRules>();
    readMapRules(root, ruleset->battle.terrainTypes, *maps);
    ruleset->battle.maps = maps;
    readScenarios(root, ruleset->battle);
    readEngagementGrounds(root, ruleset->battle);
    readGeoRules(root, ruleset->battle, ruleset->geo);
    checkPipeLengths(root, ruleset->battle.pipes);
    if (const auto pictures = root.child("earth-pictures")) {
        ruleset->earthPictures = {pictures->picture("day"), pictures->picture("night")};
    }
    ruleset->pictures = readPictureRules(root);
    root.rejectUnasked();
    return ruleset;
}

Checked<std::unique_ptr<const Ruleset>> loadRuleset(const fs::path& data, std::span<const fs::path> mods) {
    // With part of the base game gone, most of what refers to it would be reported too.
    Problems problems;
    Node merged = baseGame(data, problems);
    if (!problems.empty()) {
        return listed(std::move(problems), data);
    }
    mergeMods(merged, mods, problems);
    Problems ofReading;
    std::unique_ptr<Ruleset> ruleset = readRuleset(merged, ofReading);
    traceToMods(ofReading, data, mods, problemsInReading);
    problems.insert(problems.end(), ofReading.begin(), ofReading.end());
    if (!problems.empty()) {
        return listed(std::move(problems), data);
    }
    std::ranges::transform(mods, std::back_inserter(ruleset->mods), modName);
    ruleset->fingerprint = merged.fingerprint();
    ruleset->warnings = std::move(merged.warnings);
    return ruleset;
}

std::vector<Error> findFlaws(const fs::path& data, std::span<const fs::path> mods, const earth::Atlas& atlas) {
    const auto flawsIn = [&](Node& merged) {
        Problems problems;
        Problems flaws;
        if (const auto ruleset = readRuleset(merged, problems); problems.empty()) {
            rejectFlaws(Element(merged, flaws), *ruleset, atlas);
            rejectStrayPictures(Element(merged, flaws), *ruleset, data / "pictures");
        }
        return flaws;
    };
    Checked<Node> merged = mergeRules(data, mods);
    Problems flaws = merged ? flawsIn(*merged) : Problems();
    traceToMods(flaws, data, mods, flawsIn);
    return listed(std::move(flaws), data).value();
}

} // namespace lw::rules
