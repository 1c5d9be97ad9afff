#include "platform/file_system.hpp"

#include "platform/posix/descriptor.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace lw::platform {

namespace fs = std::filesystem;

namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

bool writeAll(const Descriptor& file, std::string_view contents) {
    while (!contents.empty()) {
        const ssize_t written = ::write(file.number(), contents.data(), contents.size());
        if (written >= 0) {
            contents.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

/// Makes a rename survive a power cut. Some file systems cannot, and the file is whole either way.
void flushFolderOf(const fs::path& path) {
    const Descriptor folder(path.has_parent_path() ? path.parent_path() : ".", O_RDONLY | O_DIRECTORY);
    if (folder.isOpen()) {
        ::fsync(folder.number());
    }
}

} // namespace

tl::expected<std::string, std::error_code> readBytes(const fs::path& path, std::size_t bytes) {
    const Descriptor file(path, O_RDONLY);
    if (!file.isOpen()) {
        return tl::unexpected(lastError());
    }
    std::string contents;
    std::array<char, 65536> block{};
    while (contents.size() < bytes) {
        const ssize_t count = ::read(file.number(), block.data(), std::min(block.size(), bytes - contents.size()));
        if (count == 0) {
            return contents;
        }
        if (count > 0) {
            contents.append(block.data(), static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return tl::unexpected(lastError());
        }
    }
    return contents;
}

std::error_code writeAndRename(const fs::path& temporary, const fs::path& target, std::string_view contents) {
    struct stat old{};
    const bool replacing = ::stat(target.c_str(), &old) == 0;
    // A rename checks only the folder's permissions, and would replace a file that its owner has made read-only.
    if (replacing && ::access(target.c_str(), W_OK) != 0) {
        return lastError();
    }
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (!file.isOpen()) {
        return lastError();
    }
    if (replacing) {
        ::fchmod(file.number(), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    if (!writeAll(file, contents) || ::fsync(file.number()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
        const std::error_code error = lastError();
        ::unlink(temporary.c_str());
        return error;
    }
    flushFolderOf(target);
    return {};
}

struct FileLock::OpenLockFile {
    explicit OpenLockFile(const fs::path& lockFile) : path(lockFile), descriptor(lockFile, O_RDWR | O_CREAT) {}
    ~OpenLockFile() {
        if (locked) {
            ::unlink(path.c_str());
        }
    }

    fs::path path;
    Descriptor descriptor;
    bool locked = false;
};

std::optional<FileLock> FileLock::take(const fs::path& path) {
    // A holder deletes the file before it unlocks it. If the file that we locked has been deleted, we try again.
    for (FileLock lock;;) {
        lock.file_ = std::make_shared<OpenLockFile>(path);
        const int number = lock.file_->descriptor.number();
        if (::flock(number, LOCK_EX | LOCK_NB) != 0) {
            return errno == EWOULDBLOCK ? std::nullopt : std::optional(FileLock());
        }
        if (struct stat status{}; ::fstat(number, &status) != 0 || status.st_nlink > 0) {
            lock.file_->locked = true;
            return lock;
        }
    }
}

} // namespace lw::platform
