/// A temporary folder that is removed with everything in it.
#pragma once

#include "core/files.hpp"

#include <filesystem>
#include <fstream>
#include <random>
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

inline ScratchFolder::ScratchFolder() {
    for (std::random_device draw; path_.empty() || !std::filesystem::create_directory(path_);) {
        path_ = std::filesystem::temp_directory_path() / ("longwatch-test-" + std::to_string(draw()));
    }
}

inline ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

inline std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view contents) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

inline std::string ScratchFolder::read(std::string_view name) const {
    return readFile(path_ / name, 64 * mebibyte).value();
}

} // namespace lw::test
