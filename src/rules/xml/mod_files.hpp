/// Finds, reads and merges the files of mods. A mod is an XML file or a folder of them.
#pragma once

#include "rules/xml/node.hpp"

#include <filesystem>

namespace lw::rules {

/// Merges the mod into `rules`. A folder's files, those of its subfolders too, merge in the order of their paths.
void mergeModFiles(Node& rules, const std::filesystem::path& mod, Problems& problems);

/// Merges one file. If it cannot be parsed, `rules` notes the ids that it seems to give.
void mergeModText(Node& rules, std::string_view bytes, const std::string& file, Problems& problems);

/// The elements inside the <rules> of each of its files that can be parsed, in the order in which they merge.
std::vector<Node> patchesOf(const std::filesystem::path& mod);

/// Whether a file or folder in the folder of mods is one. Hidden ones are what editors and archivers leave behind.
bool looksLikeMod(const std::filesystem::path& path);

/// What saves call the mod: the last part of its path, without `.xml`.
std::string modName(const std::filesystem::path& mod);

/// The first `description` on a <rules> element of its files, or nothing.
std::string modDescription(const std::filesystem::path& mod);

} // namespace lw::rules
