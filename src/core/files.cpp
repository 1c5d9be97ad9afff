#include "core/files.hpp"

#include "core/failures.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace lw {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view temporaryPrefix = ".longwatch-";
constexpr std::string_view temporarySuffix = ".part";

/// A name that is not taken. Another machine or container that shares the folder may have the same thread id.
fs::path temporaryBeside(const fs::path& target) {
    std::error_code unknown;
    for (int attempt = 0;; ++attempt) {
        fs::path name = target.parent_path() /
                        fmt::format("{}{}-{}{}", temporaryPrefix, platform::threadId(), attempt, temporarySuffix);
        if (!fs::exists(fs::symlink_status(name, unknown))) {
            return name;
        }
    }
}

fs::path userFolderIn(const char* variable, const fs::path& usualRoot) {
    // The XDG specification says to ignore a relative path.
    const char* chosen = std::getenv(variable);
    return (chosen != nullptr && fs::path(chosen).has_root_directory() ? chosen : usualRoot) / "longwatch";
}

} // namespace

Result<std::string> readBeginningOfFile(const fs::path& path, std::size_t bytes) {
    return platform::readBytes(path, bytes).map_error([&](std::error_code reason) {
        return errorFor(failure::CannotRead{reason}, path);
    });
}

Result<std::string> readFile(const fs::path& path, std::size_t mostBytes) {
    Result<std::string> contents = readBeginningOfFile(path, mostBytes + 1);
    if (contents && contents->size() > mostBytes) {
        return fail(failure::FileTooLarge{mostBytes / mebibyte}, path);
    }
    return contents;
}

Result<> replaceFile(const fs::path& path, std::string_view contents) {
    // A rename would replace a link or a device itself, where the user meant what it leads to.
    std::error_code absent;
    const bool exists = fs::exists(path, absent);
    const fs::path target = exists ? fs::canonical(path, absent) : path;
    if (exists && !fs::is_regular_file(target, absent)) {
        return fail(failure::NotAnOrdinaryFile{}, path);
    }
    const std::error_code reason = platform::writeAndRename(temporaryBeside(target), target, contents);
    return reason ? fail(failure::CannotWrite{reason}, path) : Result<>();
}

void removeAbandonedWrites(const fs::path& folder) {
    using namespace std::chrono_literals;
    std::error_code error;
    // The folder has just been written to, so its time is the present by the clock that stamps its files.
    const fs::file_time_type latest = fs::last_write_time(folder, error);
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (std::error_code gone; name.starts_with(temporaryPrefix) && name.ends_with(temporarySuffix) &&
                                  entry->last_write_time(gone) < latest - 1h) {
            fs::remove(entry->path(), gone);
        }
    }
}

Result<> makeFolder(const fs::path& folder) {
    std::error_code reason;
    fs::create_directories(folder, reason);
    return reason ? fail(failure::CannotMakeFolder{reason}, folder) : Result<>();
}

bool hasExtension(const fs::path& path, std::string_view extension) {
    return inLowerCase(path.extension().string()) == inLowerCase(extension);
}

fs::path dataFolder() {
    return platform::dataFolder();
}

fs::path userDataFolder() {
    return userFolderIn("XDG_DATA_HOME", platform::usualDataRoot());
}

fs::path userConfigFolder() {
    return userFolderIn("XDG_CONFIG_HOME", platform::usualConfigRoot());
}

} // namespace lw
