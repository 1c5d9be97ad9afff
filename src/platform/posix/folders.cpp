#include "platform/folders.hpp"

#include <cstdlib>

namespace lw::platform {

namespace fs = std::filesystem;

namespace {

fs::path xdgFolder(const char* variable, const fs::path& inHome) {
    // The XDG specification says to ignore a relative path.
    const char* chosen = std::getenv(variable);
    if (chosen != nullptr && fs::path(chosen).is_absolute()) {
        return chosen;
    }
    const fs::path home = homeFolder();
    return (home.empty() ? "." : home) / inHome;
}

} // namespace

fs::path programFile() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown);
}

fs::path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : "";
}

fs::path userDataRoot() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

fs::path userConfigRoot() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

} // namespace lw::platform
