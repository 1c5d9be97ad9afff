#include "core/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace lw {
namespace {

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

} // namespace

Result<std::string> readFile(const fs::path& path, std::size_t mostBytes) {
    const Descriptor file(path, O_RDONLY);
    if (!file.isOpen()) {
        return systemFailure("read", path);
    }
    std::string contents;
    std::array<char, 65536> block{};
    while (contents.size() <= mostBytes) {
        const ssize_t count = ::read(file.number(), block.data(), block.size());
        if (count == 0) {
            return contents;
        }
        if (count > 0) {
            contents.append(block.data(), static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return systemFailure("read", path);
        }
    }
    return fail(fmt::format("is larger than the limit of {} MiB", mostBytes / mebibyte), path);
}

Result<> replaceFile(const fs::path& path, std::string_view contents) {
    // A rename would replace a link or a device itself, where the user meant what it leads to.
    std::error_code absent;
    const fs::path target = fs::exists(path, absent) ? fs::canonical(path, absent) : path;
    if (fs::exists(path, absent) && !fs::is_regular_file(target, absent)) {
        return fail("cannot write: it is not an ordinary file", path);
    }
    const fs::path temporary = target.parent_path() / fmt::format(".longwatch-{}.part", ::gettid());
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
    if (!file.isOpen()) {
        return systemFailure("write", path);
    }
    if (!writeAll(file, contents) || ::fsync(file.number()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
        auto failure = systemFailure("write", path);
        ::unlink(temporary.c_str());
        return failure;
    }
    flushFolderOf(target);
    return {};
}

fs::path dataFolder() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path().parent_path() / "share" / "longwatch";
}

fs::path userDataFolder() {
    // The XDG specification says to ignore a relative path.
    const char* chosen = std::getenv("XDG_DATA_HOME");
    if (chosen != nullptr && fs::path(chosen).is_absolute()) {
        return fs::path(chosen) / "longwatch";
    }
    const char* home = std::getenv("HOME");
    return fs::path(home != nullptr ? home : ".") / ".local" / "share" / "longwatch";
}

} // namespace lw
