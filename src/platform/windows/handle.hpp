/// The handle of a file, which closes itself.
#pragma once

#include <windows.h>

#include <filesystem>

namespace lw::platform {

class Handle {
public:
    Handle(const std::filesystem::path& path, DWORD access, DWORD sharing, DWORD creation, DWORD flags = 0)
        : value_(::CreateFileW(path.c_str(), access, sharing, nullptr, creation, flags, nullptr)) {}
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
        if (isOpen()) {
            ::CloseHandle(value_);
        }
    }

    bool isOpen() const { return value_ != INVALID_HANDLE_VALUE; }
    HANDLE value() const { return value_; }

private:
    HANDLE value_;
};

} // namespace lw::platform
