#include "rules/ruleset.hpp"

#include "core/files.hpp"
#include "rules/xml/element.hpp"
#include "rules/xml/mod_files.hpp"

#include <algorithm>
#include <sstream>

namespace lw::rules {

namespace fs = std::filesystem;

namespace {

/// Without this, losing a file that nothing refers to, such as the tasks, would quietly give a different game.
void checkNothingIsMissing(const fs::path& data, Problems& problems) {
    const Result<std::string> list = readFile(data / "base-game.txt", mebibyte);
    if (!list) {
        problems.push_back(list.error());
    }
    std::istringstream lines(list.value_or(""));
    std::error_code unreadable;
    for (std::string name; lines >> name;) {
        if (!fs::exists(data / name, unreadable)) {
            problems.push_back({"cannot read: this file of the base game is missing", data / name});
        }
    }
}

} // namespace

Checked<Node> mergeRules(const fs::path& data, std::span<const fs::path> mods) {
    Node rules{.tag = "rules", .origin = {data / "rules"}};
    Problems problems;
    for (const char* folder : {"rules", "ai", "scenarios"}) {
        mergeModFiles(rules, data / folder, problems);
    }
    checkNothingIsMissing(data, problems);
    for (const fs::path& mod : mods) {
        mergeModFiles(rules, mod, problems);
    }
    if (!problems.empty()) {
        return tl::unexpected(std::move(problems));
    }
    return rules;
}

Checked<std::unique_ptr<const Ruleset>> loadRuleset(const fs::path& data, std::span<const fs::path> mods) {
    auto merged = mergeRules(data, mods);
    if (!merged) {
        return tl::unexpected(std::move(merged.error()));
    }
    auto ruleset = std::make_unique<Ruleset>();
    std::ranges::transform(mods, std::back_inserter(ruleset->mods), modName);

    Problems problems;
    const Element root(*merged, problems);
    readBattleRules(root, ruleset->battle);
    readGeoRules(root, ruleset->battle, ruleset->geo);
    root.rejectUnasked();
    if (!problems.empty()) {
        return tl::unexpected(std::move(problems));
    }
    return ruleset;
}

} // namespace lw::rules
