/// A mod can break a rule that it never mentions, and the problem then shows in the base game's files. This finds the
/// line of the mod that is the cause, by reading the rules again with only some of the mod merged.
#pragma once

#include "rules/xml/node.hpp"

#include <filesystem>
#include <functional>
#include <span>

namespace lw::rules {

using FindProblems = std::function<Problems(Node& merged)>;

/// For each problem that names none of the mods' files, appends the mod element that causes it.
void nameCausesInMods(Problems& problems, const Node& baseGame, std::span<const std::filesystem::path> mods,
                      const FindProblems& find);

} // namespace lw::rules
