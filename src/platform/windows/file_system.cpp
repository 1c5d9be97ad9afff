#include "platform/file_system.hpp"

#include "platform/windows/handle.hpp"

#include <algorithm>
#include <array>

namespace lw::platform {

namespace fs = std::filesystem;

namespace {

/// In the terms of POSIX where there are any, since those are what words/errors.hpp can translate.
std::error_code lastError() {
    const auto usual = std::system_category().default_error_condition(static_cast<int>(::GetLastError()));
    return {usual.value(), usual.category()};
}

std::error_code writeAndFlush(const Handle& file, std::string_view contents) {
    DWORD written = 0;
    if (!::WriteFile(file.value(), contents.data(), static_cast<DWORD>(contents.size()), &written, nullptr) ||
        !::FlushFileBuffers(file.value())) {
        return lastError();
    }
    return written == contents.size() ? std::error_code() : make_error_code(std::errc::no_space_on_device);
}

/// It refuses a read-only target by itself. A virus scanner may hold a new file for a moment, so it tries for a second.
std::error_code renameOver(const fs::path& from, const fs::path& to) {
    for (int tries = 1; !::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         ++tries) {
        if (tries == 20 || (::GetLastError() != ERROR_SHARING_VIOLATION && ::GetLastError() != ERROR_ACCESS_DENIED)) {
            return lastError();
        }
        ::Sleep(50);
    }
    return {};
}

} // namespace

tl::expected<std::string, std::error_code> readBytes(const fs::path& path, std::size_t bytes) {
    const Handle file(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, OPEN_EXISTING);
    if (!file.isOpen()) {
        // Windows says only that access to a folder is denied.
        const std::error_code reason = lastError();
        std::error_code unknown;
        return tl::unexpected(fs::is_directory(path, unknown) ? make_error_code(std::errc::is_a_directory) : reason);
    }
    std::string contents;
    std::array<char, 65536> block{};
    for (DWORD count = 1; count > 0 && contents.size() < bytes; contents.append(block.data(), count)) {
        const auto wanted = static_cast<DWORD>(std::min(block.size(), bytes - contents.size()));
        if (!::ReadFile(file.value(), block.data(), wanted, &count, nullptr)) {
            return tl::unexpected(lastError());
        }
    }
    return contents;
}

std::error_code writeAndRename(const fs::path& temporary, const fs::path& target, std::string_view contents) {
    std::error_code error;
    if (const Handle file(temporary, GENERIC_WRITE, 0, CREATE_NEW); file.isOpen()) {
        error = writeAndFlush(file, contents);
    } else {
        return lastError();
    }
    error = error ? error : renameOver(temporary, target);
    if (error) {
        ::DeleteFileW(temporary.c_str());
    }
    return error;
}

struct FileLock::OpenLockFile {
    explicit OpenLockFile(const fs::path& path)
        : handle(path, GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE),
          isHeldElsewhere(!handle.isOpen() && ::GetLastError() == ERROR_SHARING_VIOLATION) {}

    Handle handle;
    bool isHeldElsewhere;
};

std::optional<FileLock> FileLock::take(const fs::path& path) {
    FileLock lock;
    lock.file_ = std::make_shared<OpenLockFile>(path);
    return lock.file_->isHeldElsewhere ? std::nullopt : std::optional(lock);
}

} // namespace lw::platform
