/// Whole files in and out, with errors that name the cause, and the folders in which the programs keep them.
#pragma once

#include "core/result.hpp"
#include "platform/file_system.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace lw {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

Result<std::string> readFile(const std::filesystem::path& path, std::size_t mostBytes);
/// All of a file that is shorter than this.
Result<std::string> readBeginningOfFile(const std::filesystem::path& path, std::size_t bytes);

/// Writes a temporary file beside `path`, flushes it to disk and renames it, so that `path` holds either its old
/// contents or all of the new ones, whenever the write fails or the process dies.
Result<> replaceFile(const std::filesystem::path& path, std::string_view contents);

/// Removes the temporary files that `replaceFile` left in the folder when a process died, once they are an hour old.
void removeAbandonedWrites(const std::filesystem::path& folder);

using platform::FileLock;

/// Makes the folder and those above it, unless they are there.
Result<> makeFolder(const std::filesystem::path& folder);

/// Ignores case. `extension` includes the dot.
bool hasExtension(const std::filesystem::path& path, std::string_view extension);

/// The game's own data: ../share/longwatch from the running program.
std::filesystem::path dataFolder();

/// Where saves and mods go: $XDG_DATA_HOME/longwatch on Linux. It may not exist yet.
std::filesystem::path userDataFolder();

/// Where settings go: $XDG_CONFIG_HOME/longwatch on Linux. It may not exist yet.
std::filesystem::path userConfigFolder();

} // namespace lw
