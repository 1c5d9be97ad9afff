/// Where the system keeps the running program and the user's files.
#pragma once

#include <filesystem>

namespace lw::platform {

std::filesystem::path programFile();

/// Empty if it is not known.
std::filesystem::path homeFolder();

/// The folders in which each program makes one of its own. They may not exist yet.
std::filesystem::path userDataRoot();
std::filesystem::path userConfigRoot();

} // namespace lw::platform
