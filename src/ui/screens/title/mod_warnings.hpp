/// What is wrong with a choice of mods, as the title screen and the Mods dialog show it.
#pragma once

#include "core/result.hpp"
#include "words/text.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace lw::earth {
class Atlas;
}

namespace lw::ui {

/// The flaws of mods that load. Each has the file and line of the mod that causes it, even if it shows in the base
/// game's rules.
std::vector<Error> warningsFor(std::span<const std::filesystem::path> mods, const earth::Atlas& atlas);

/// "rich/funds.xml, line 2". The path is relative to the folder of mods or to the base game's, if it is in either.
Text placeOfProblem(const Error& problem, const std::filesystem::path& modsFolder);

} // namespace lw::ui
