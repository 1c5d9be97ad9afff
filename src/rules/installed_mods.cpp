#include "rules/installed_mods.hpp"

#include "core/failures.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "rules/xml/encoding.hpp"
#include "rules/xml/mod_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace lw::rules {

InstalledMods::InstalledMods(std::filesystem::path folder, std::filesystem::path choiceFile,
                             std::vector<std::filesystem::path> given)
    : folder_(std::move(folder)), choiceFile_(std::move(choiceFile)), given_(std::move(given)) {}

std::vector<std::string> InstalledMods::givenNames() const {
    std::vector<std::string> names;
    std::ranges::transform(given_, std::back_inserter(names), modName);
    return names;
}

std::vector<std::filesystem::path> InstalledMods::installedPaths() const {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (looksLikeMod(entry->path())) {
            paths.push_back(entry->path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::vector<InstalledMod> InstalledMods::installed() const {
    std::vector<std::string> taken = givenNames();
    std::vector<InstalledMod> mods;
    for (const std::filesystem::path& path : installedPaths()) {
        if (const std::string name = modName(path); std::ranges::find(taken, name) == taken.end()) {
            mods.push_back({name, modDescription(path)});
            taken.push_back(name);
        }
    }
    return mods;
}

std::vector<std::string> InstalledMods::switchedOn() const {
    std::istringstream lines(readFile(choiceFile_, mebibyte).and_then(decodeText).value_or(DecodedText()).utf8);
    std::vector<std::string> names;
    for (std::string line; std::getline(lines, line);) {
        if (!trim(line).empty() && std::ranges::find(names, line) == names.end()) {
            names.push_back(line);
        }
    }
    return names;
}

Result<> InstalledMods::switchOn(std::span<const std::string> names) const {
    return makeFolder(choiceFile_.parent_path()).and_then([&] {
        return replaceFile(choiceFile_, fmt::format("{}\n", fmt::join(names, "\n")));
    });
}

Result<std::vector<std::filesystem::path>> InstalledMods::pathsOf(std::span<const std::string> names) const {
    const std::vector<std::filesystem::path> installedHere = installedPaths();
    std::vector<std::filesystem::path> unnamed = given_;
    std::vector<std::filesystem::path> paths;
    std::vector<std::string> missing;
    for (const std::string& name : names) {
        if (const auto given = std::ranges::find(unnamed, name, modName); given != unnamed.end()) {
            paths.push_back(*given);
            unnamed.erase(given);
        } else if (const auto found = std::ranges::find(installedHere, name, modName); found != installedHere.end()) {
            paths.push_back(*found);
        } else {
            missing.push_back(fmt::format("{:.100}", printable(name)));
        }
    }
    if (!missing.empty()) {
        return fail(failure::ModsNotFound{std::move(missing), folder_.string()});
    }
    paths.insert(paths.end(), unnamed.begin(), unnamed.end());
    return paths;
}

} // namespace lw::rules
