#include "core/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace lw {

namespace fs = std::filesystem;

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (isOpen()) {
            ::close(number_);
        }
    }

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

namespace {

constexpr std::string_view temporaryPrefix = ".longwatch-";
constexpr std::string_view temporarySuffix = ".part";

tl::unexpected<Error> systemFailure(std::string_view action, const fs::path& path) {
    return fail(fmt::format("cannot {}: {}", action, std::generic_category().message(errno)), path);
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

/// Makes a rename last through a power cut. Some file systems cannot, and the file is whole either way.
void flushFolderOf(const fs::path& path) {
    const Descriptor folder(path.has_parent_path() ? path.parent_path() : ".", O_RDONLY | O_DIRECTORY);
    if (folder.isOpen()) {
        ::fsync(folder.number());
    }
}

/// A name that is not taken. Another machine or container that shares the folder may have the same thread id.
fs::path temporaryBeside(const fs::path& target) {
    std::error_code unknown;
    for (int attempt = 0;; ++attempt) {
        fs::path name =
            target.parent_path() / fmt::format("{}{}-{}{}", temporaryPrefix, ::gettid(), attempt, temporarySuffix);
        if (!fs::exists(fs::symlink_status(name, unknown))) {
            return name;
        }
    }
}

fs::path xdgFolder(const char* variable, const fs::path& usual) {
    // The XDG specification says to ignore a relative path.
    const char* chosen = std::getenv(variable);
    if (chosen != nullptr && fs::path(chosen).is_absolute()) {
        return fs::path(chosen) / "longwatch";
    }
    const char* home = std::getenv("HOME");
    return fs::path(home != nullptr ? home : ".") / usual / "longwatch";
}

} // namespace

Result<std::string> readBeginningOfFile(const fs::path& path, std::size_t bytes) {
    const Descriptor file(path, O_RDONLY);
    if (!file.isOpen()) {
        return systemFailure("read", path);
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
            return systemFailure("read", path);
        }
    }
    return contents;
}

Result<std::string> readFile(const fs::path& path, std::size_t mostBytes) {
    Result<std::string> contents = readBeginningOfFile(path, mostBytes + 1);
    if (contents && contents->size() > mostBytes) {
        return fail(fmt::format("is larger than the limit of {} MiB", mostBytes / mebibyte), path);
    }
    return contents;
}

struct FileLock::Held {
    explicit Held(const fs::path& lockFile) : path(lockFile), file(lockFile, O_RDWR | O_CREAT) {}
    ~Held() {
        if (locked) {
            ::unlink(path.c_str());
        }
    }

    fs::path path;
    Descriptor file;
    bool locked = false;
};

std::optional<FileLock> FileLock::take(const fs::path& path) {
    // A holder removes the file before it lets go, so a lock on a file with no name is worth nothing.
    for (FileLock lock;;) {
        lock.held_ = std::make_shared<Held>(path);
        const int number = lock.held_->file.number();
        if (::flock(number, LOCK_EX | LOCK_NB) != 0) {
            return errno == EWOULDBLOCK ? std::nullopt : std::optional(FileLock());
        }
        if (struct stat status{}; ::fstat(number, &status) != 0 || status.st_nlink > 0) {
            lock.held_->locked = true;
            return lock;
        }
    }
}

Result<> replaceFile(const fs::path& path, std::string_view contents) {
    // A rename would replace a link or a device itself, where the user meant what it leads to.
    std::error_code absent;
    const fs::path target = fs::exists(path, absent) ? fs::canonical(path, absent) : path;
    struct stat old{};
    const bool replacing = ::stat(target.c_str(), &old) == 0;
    if (fs::exists(path, absent) && !S_ISREG(old.st_mode)) {
        return fail("cannot write: it is not an ordinary file", path);
    }
    // A rename asks only the folder, and would get round a file that its owner has made read-only.
    if (replacing && ::access(target.c_str(), W_OK) != 0) {
        return systemFailure("write", path);
    }
    const fs::path temporary = temporaryBeside(target);
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (!file.isOpen()) {
        return systemFailure("write", path);
    }
    if (replacing) {
        ::fchmod(file.number(), old.st_mode & ACCESSPERMS);
    }
    if (!writeAll(file, contents) || ::fsync(file.number()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
        auto failure = systemFailure("write", path);
        ::unlink(temporary.c_str());
        return failure;
    }
    flushFolderOf(target);
    return {};
}

void sweepAbandonedWrites(const fs::path& folder) {
    using namespace std::chrono_literals;
    std::error_code error;
    // The folder has just been written to, and its time is by the same clock as its files'.
    const fs::file_time_type latest = fs::last_write_time(folder, error);
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (std::error_code gone; name.starts_with(temporaryPrefix) && name.ends_with(temporarySuffix) &&
                                  entry->last_write_time(gone) < latest - 1h) {
            fs::remove(entry->path(), gone);
        }
    }
}

Result<> makeFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    return error ? fail("cannot make the folder: " + error.message(), folder) : Result<>();
}

bool hasExtension(const fs::path& path, std::string_view extension) {
    return ::strcasecmp(path.extension().c_str(), std::string(extension).c_str()) == 0;
}

void occupyClosedStreams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            // It gets the lowest free number, which is this one.
            ::open("/dev/null", O_RDONLY);
        }
    }
}

fs::path dataFolder() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path().parent_path() / "share" / "longwatch";
}

fs::path userDataFolder() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

fs::path userConfigFolder() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

} // namespace lw
