/// The game's own rules, alone or under a mod that a test writes.
#pragma once

#include "rules/ruleset.hpp"
#include "support/scratch_folder.hpp"
#include "support/shipped_data.hpp"

#include <array>

namespace lw::test {

using LoadedRules = rules::Checked<std::unique_ptr<const rules::Ruleset>>;

/// Every problem, one a line, or nothing if the rules loaded.
inline std::string problemsOf(const LoadedRules& loaded) {
    std::string lines;
    if (!loaded) {
        for (const Error& problem : loaded.error()) {
            lines += problem.describe() + "\n";
        }
    }
    return lines;
}

inline std::unique_ptr<const rules::Ruleset> mustLoad(LoadedRules loaded) {
    if (!loaded) {
        throw std::runtime_error(problemsOf(loaded));
    }
    return std::move(*loaded);
}

/// `elements` go inside the <rules> element of a file called mod.xml, from its first line.
inline LoadedRules loadWithMod(const std::string& elements) {
    const ScratchFolder folder;
    return rules::loadRuleset(shippedData(), std::array{folder.write("mod.xml", "<rules>" + elements + "</rules>")});
}

inline const rules::Ruleset& shippedRules() {
    static const auto ruleset = mustLoad(rules::loadRuleset(shippedData()));
    return *ruleset;
}

} // namespace lw::test
