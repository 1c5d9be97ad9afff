#include "platform/folders.hpp"

#include <shlobj.h>

#include <array>

namespace lw::platform {
namespace {

std::filesystem::path knownFolder(int which) {
    std::array<wchar_t, MAX_PATH> name{};
    ::SHGetFolderPathW(nullptr, which, nullptr, SHGFP_TYPE_CURRENT, name.data());
    return name.data();
}

} // namespace

std::filesystem::path dataFolder() {
    constexpr DWORD longestPath = 32'768;
    std::wstring program(longestPath, L'\0');
    program.resize(::GetModuleFileNameW(nullptr, program.data(), longestPath));
    return std::filesystem::path(program).parent_path() / "data";
}

std::filesystem::path homeFolder() {
    return knownFolder(CSIDL_PROFILE);
}

std::filesystem::path usualDataRoot() {
    return knownFolder(CSIDL_APPDATA);
}

std::filesystem::path usualConfigRoot() {
    return knownFolder(CSIDL_APPDATA);
}

} // namespace lw::platform
