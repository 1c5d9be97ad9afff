/// Whole files in and out, with errors that name the cause, and the folders in which the programs keep them.
#pragma once

#include "core/result.hpp"

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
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
void sweepAbandonedWrites(const std::filesystem::path& folder);

/// Keeps every other process from locking the same path, until it is destroyed or its own process ends in any way.
class FileLock {
public:
    /// Nothing if another holds it. Where no lock can be made, as in a read-only folder, it gives one that holds
    /// nothing.
    static std::optional<FileLock> take(const std::filesystem::path& path);

private:
    struct Held;

    std::shared_ptr<Held> held_;
};

/// Makes the folder and those above it, unless they are there.
Result<> makeFolder(const std::filesystem::path& folder);

/// In capitals or not. `extension` includes the dot.
bool hasExtension(const std::filesystem::path& path, std::string_view extension);

/// If the program was started with standard output or error closed, the next file that it opened would take the number
/// and receive what is printed. This takes the number, and leaves writes to it failing.
void occupyClosedStreams();

/// The game's own data: ../share/longwatch from the running program.
std::filesystem::path dataFolder();

/// $XDG_DATA_HOME/longwatch, where saves and mods go. It may not exist yet.
std::filesystem::path userDataFolder();

/// $XDG_CONFIG_HOME/longwatch, where settings go. It may not exist yet.
std::filesystem::path userConfigFolder();

} // namespace lw
