#include "platform/folders.hpp"

#include <cstdlib>

namespace lw::platform {

std::filesystem::path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : "";
}

std::filesystem::path usualDataRoot() {
    return (homeFolder().empty() ? "." : homeFolder()) / ".local/share";
}

std::filesystem::path usualConfigRoot() {
    return (homeFolder().empty() ? "." : homeFolder()) / ".config";
}

} // namespace lw::platform
