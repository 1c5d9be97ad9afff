/// A temporary folder that is removed with everything in it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace lw::test {

class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    /// Creates the file and any folders above it, and returns its path.
    std::filesystem::path write(std::string_view name, std::string_view contents) const;
    std::string read(std::string_view name) const;

private:
    std::filesystem::path path_;
};

} // namespace lw::test
