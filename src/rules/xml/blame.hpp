/// A mod can break a rule that it never mentions, and the problem then shows in the base game's files. This finds the
/// line of the mod that is the cause, by reading the rules again with only some of the mod merged.
#pragma once

#include "rules/xml/node.hpp"

#include <filesystem>
#include <functional>
#include <span>

namespace lw::rules {

using FindProblems = std::function<Problems(Node& merged)>;

/// Adds to each problem that names no file of the mods the element with which it first appears.
void nameCausesInMods(Problems& problems, const Node& baseGame, std::span<const std::filesystem::path> mods,
                      const FindProblems& find);

} // namespace lw::rules
