#include "platform/folders.hpp"

namespace lw::platform {

std::filesystem::path dataFolder() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path().parent_path() / "share" / "longwatch";
}

} // namespace lw::platform
