#include "ui/screens/title/mod_warnings.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "rules/ruleset.hpp"

namespace lw::ui {
namespace {

/// rules/xml/blame.hpp ends such a flaw's cause with " at FILE:LINE", which here becomes its own file and line.
Error movedToItsMod(Error flaw, std::span<const std::filesystem::path> mods) {
    constexpr std::string_view marker = " at ";
    constexpr std::string_view wholeRules = "<rules>: ";
    for (const std::filesystem::path& mod : mods) {
        const std::size_t start = flaw.cause.rfind(std::string(marker) + mod.string());
        const std::size_t colon = flaw.cause.rfind(':');
        if (start == std::string::npos || colon == std::string::npos || colon < start) {
            continue;
        }
        if (const auto line = parseNumber(flaw.cause.substr(colon + 1))) {
            flaw.file = flaw.cause.substr(start + marker.size(), colon - start - marker.size());
            flaw.line = static_cast<int>(*line);
            flaw.cause.erase(start);
            flaw.cause.erase(0, flaw.cause.starts_with(wholeRules) ? wholeRules.size() : 0);
            break;
        }
    }
    return flaw;
}

} // namespace

std::vector<Error> warningsFor(std::span<const std::filesystem::path> mods, const earth::Atlas& atlas) {
    std::vector<Error> warnings = rules::findFlaws(dataFolder(), mods, atlas);
    for (Error& warning : warnings) {
        warning = movedToItsMod(std::move(warning), mods);
    }
    return warnings;
}

Text placeOfProblem(const Error& problem, const std::filesystem::path& modsFolder) {
    std::string file = problem.file;
    for (const std::string& prefix : {(modsFolder / "").string(), (dataFolder() / "").string()}) {
        file.erase(0, file.starts_with(prefix) ? prefix.size() : 0);
    }
    const Text shown = verbatim(printable(file));
    return problem.line > 0 ? tr("{file}, line {line}", {{"file", shown}, {"line", problem.line}}) : shown;
}

} // namespace lw::ui
