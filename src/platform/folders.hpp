/// Where the system keeps the game's data and the user's files.
#pragma once

#include <filesystem>

namespace lw::platform {

std::filesystem::path dataFolder();

/// Empty if it is not known.
std::filesystem::path homeFolder();

/// The folders in which each program usually makes one of its own. They may not exist yet.
std::filesystem::path usualDataRoot();
std::filesystem::path usualConfigRoot();

} // namespace lw::platform
