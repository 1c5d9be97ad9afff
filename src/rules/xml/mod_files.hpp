/// Finds, reads and merges the files of mods. A mod is an XML file or a folder of them.
#pragma once

#include "rules/xml/node.hpp"

#include <filesystem>

namespace lw::rules {

/// Merges the mod into `rules`. A folder's files, those of its subfolders too, merge in the order of their paths.
void mergeModFiles(Node& rules, const std::filesystem::path& mod, Problems& problems);

/// What saves call the mod: the last part of its path, without `.xml`.
std::string modName(const std::filesystem::path& mod);

} // namespace lw::rules
