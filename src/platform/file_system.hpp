/// What std::filesystem cannot do with files. core/files.hpp adds limits and messages, and is what other code uses.
#pragma once

#include <tl/expected.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace lw::platform {

/// The first `bytes` of a file, or all of a shorter one.
tl::expected<std::string, std::error_code> readBytes(const std::filesystem::path& path, std::size_t bytes);

/// Writes the new file `temporary`, flushes it to disk and renames it to `target`, whose permissions it keeps. A
/// failure removes `temporary` and leaves `target` as it was. A read-only `target` is refused.
std::error_code writeAndRename(const std::filesystem::path& temporary, const std::filesystem::path& target,
                               std::string_view contents);

/// Keeps every other process from locking the same path, until it is destroyed or its own process ends in any way.
class FileLock {
public:
    /// Nothing if another holds it. Where no lock can be made, as in a read-only folder, it gives one that holds
    /// nothing.
    static std::optional<FileLock> take(const std::filesystem::path& path);

private:
    struct OpenLockFile;

    std::shared_ptr<OpenLockFile> file_;
};

} // namespace lw::platform
