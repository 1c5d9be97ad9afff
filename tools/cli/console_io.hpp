/// What the subcommands share: loading the game's data, and printing results and errors.
#pragma once

#include "campaign/static_data.hpp"
#include "cli/options.hpp"
#include "cli/report.hpp"
#include "earth/atlas.hpp"
#include "rules/ruleset.hpp"

#include <functional>

namespace lw::cli {

/// Prints to standard error, and returns BadInput.
ExitStatus printError(const Error& error);
ExitStatus printError(const std::vector<Error>& errors);

/// The same, but it returns BadUsage.
ExitStatus printUsageError(const Error& error);

/// BadInput if standard output cannot be written to, which main reports.
ExitStatus print(const CommonOptions& common, const Report& report);
ExitStatus printResult(const CommonOptions& common, const Result<Report>& report);

/// Each loads what it names and calls `work`, or else prints the errors.
ExitStatus withRules(const CommonOptions& common, const std::function<ExitStatus(const rules::Ruleset&)>& work);
ExitStatus withStaticData(const CommonOptions& common,
                          const std::function<ExitStatus(const campaign::StaticData&)>& work);

/// What `check` would refuse in the mods, though they load.
std::vector<Error> flawsInMods(const CommonOptions& common, const earth::Atlas& atlas);
void warnOfFlaws(const CommonOptions& common, const earth::Atlas& atlas);

/// Warns if the save or recording had its mods in another order, since the last mod to set something wins.
void warnOfModOrder(const rules::Ruleset& rules, const std::string& file);

/// The rule that a flag names, or an error that lists those there are.
template <class Rule>
Result<Ref<Rule>> ruleNamed(const rules::Catalog<Rule>& catalog, const std::string& id) {
    if (const Ref<Rule> rule = catalog.find(id)) {
        return rule;
    }
    std::string cause = "there is no " + std::string(catalog.kind()) + " '" + id + "'; use one of:";
    for (const std::string_view known : catalog.ids()) {
        cause.append(" ").append(known);
    }
    return fail(cause);
}

} // namespace lw::cli
