#include "cli/console_io.hpp"

#include "core/files.hpp"
#include "save/save_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>

namespace lw::cli {
namespace {

void printWarnings(const std::vector<Error>& warnings) {
    for (const Error& warning : warnings) {
        printError({"warning: " + warning.cause, warning.file, warning.line});
    }
}

} // namespace

ExitStatus printError(const Error& error) {
    std::fputs((error.describe() + "\n").c_str(), stderr);
    return ExitStatus::BadInput;
}

ExitStatus printError(const std::vector<Error>& errors) {
    for (const Error& error : errors) {
        printError(error);
    }
    return ExitStatus::BadInput;
}

ExitStatus printUsageError(const Error& error) {
    printError(error);
    return ExitStatus::BadUsage;
}

ExitStatus print(const CommonOptions& common, const Report& report) {
    std::fputs((common.json ? report.json() : report.summary()).c_str(), stdout);
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0 ? ExitStatus::Success : ExitStatus::BadInput;
}

ExitStatus printResult(const CommonOptions& common, const Result<Report>& report) {
    return report ? print(common, *report) : printError(report.error());
}

ExitStatus withRules(const CommonOptions& common, const std::function<ExitStatus(const rules::Ruleset&)>& work) {
    const std::vector<std::filesystem::path> mods(common.mods.begin(), common.mods.end());
    const auto rules = rules::loadRuleset(dataFolder(), mods);
    if (!rules) {
        return printError(rules.error());
    }
    printWarnings((*rules)->warnings);
    return work(**rules);
}

ExitStatus withStaticData(const CommonOptions& common,
                          const std::function<ExitStatus(const campaign::StaticData&)>& work) {
    return withRules(common, [&](const rules::Ruleset& rules) {
        const auto atlas = earth::Atlas::load(dataFolder() / "earth");
        return atlas ? work({rules, *atlas}) : printError(atlas.error());
    });
}

std::vector<Error> flawsInMods(const CommonOptions& common, const earth::Atlas& atlas) {
    return rules::findFlaws(dataFolder(), std::vector<std::filesystem::path>(common.mods.begin(), common.mods.end()),
                            atlas);
}

void warnOfFlaws(const CommonOptions& common, const earth::Atlas& atlas) {
    if (!common.mods.empty()) {
        printWarnings(flawsInMods(common, atlas));
    }
}

void warnOfModOrder(const rules::Ruleset& rules, const std::string& file) {
    const std::vector<std::string> saved = save::readSummary(file).value_or(save::Summary()).mods;
    std::vector<std::string> given = rules.mods;
    std::erase_if(given, [&](const std::string& mod) { return std::ranges::count(saved, mod) == 0; });
    if (given != saved && std::ranges::is_permutation(given, saved)) {
        printError({fmt::format("warning: it was played with its mods in the order '{}', so the rules may differ",
                                fmt::join(saved, "', '")),
                    file});
    }
}

} // namespace lw::cli
