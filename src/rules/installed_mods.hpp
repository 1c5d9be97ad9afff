/// The mods that the game can reach: those in the player's folder, which are switched on and off by name, and those
/// given on the command line, which are always on.
#pragma once

#include "core/result.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace lw::rules {

struct InstalledMod {
    std::string name;
    std::string description;
};

class InstalledMods {
public:
    /// `choiceFile` names those that are switched on, one a line.
    InstalledMods(std::filesystem::path folder, std::filesystem::path choiceFile,
                  std::vector<std::filesystem::path> given);

    const std::filesystem::path& folder() const { return folder_; }
    std::vector<std::string> givenNames() const;

    /// In order of name. A mod given on the command line hides an installed one of the same name.
    std::vector<InstalledMod> installed() const;

    /// In the order in which they merge.
    std::vector<std::string> switchedOn() const;
    Result<> switchOn(std::span<const std::string> names) const;

    /// Where these mods are, followed by the given ones that are not among them. An error names all that are missing.
    Result<std::vector<std::filesystem::path>> pathsOf(std::span<const std::string> names) const;

private:
    std::vector<std::filesystem::path> installedPaths() const;

    std::filesystem::path folder_;
    std::filesystem::path choiceFile_;
    std::vector<std::filesystem::path> given_;
};

} // namespace lw::rules
