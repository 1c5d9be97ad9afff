#include "rules/ruleset.hpp"

#include "rules/xml/element.hpp"
#include "rules/xml/mod_files.hpp"

#include <algorithm>

namespace lw::rules {

namespace fs = std::filesystem;

Checked<Node> mergeRules(const fs::path& data, std::span<const fs::path> mods) {
    Node rules{.tag = "rules", .origin = {data / "rules"}};
    Problems problems;
    for (const char* folder : {"rules", "ai", "scenarios"}) {
        if (fs::exists(data / folder) && !fs::is_empty(data / folder)) {
            mergeModFiles(rules, data / folder, problems);
        }
    }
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
    readGeoRules(root, ruleset->geo);
    readBattleRules(root, ruleset->battle);
    root.rejectUnasked();
    if (!problems.empty()) {
        return tl::unexpected(std::move(problems));
    }
    return ruleset;
}

} // namespace lw::rules
