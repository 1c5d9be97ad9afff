#include "platform/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

// It needs windows.h before it.
#include <psapi.h>

#include <cstdio>

namespace lw::platform {
namespace {

std::chrono::duration<double> durationOf(FILETIME time) {
    return std::chrono::duration<std::uint64_t, std::ratio<1, 10'000'000>>(std::uint64_t{time.dwHighDateTime} << 32U |
                                                                           time.dwLowDateTime);
}

bool isOpen(std::FILE* stream) {
    return ::_fileno(stream) >= 0 && ::_get_osfhandle(::_fileno(stream)) >= 0;
}

} // namespace

void prepareProcess() {
    // The game has no console of its own, and so prints to the one that started it, if any did.
    ::AttachConsole(ATTACH_PARENT_PROCESS);
    for (std::FILE* stream : {stdout, stderr}) {
        if (isOpen(stream)) {
            ::_setmode(::_fileno(stream), _O_BINARY);
        } else {
            std::freopen(::GetConsoleWindow() != nullptr ? "CONOUT$" : "NUL", "w", stream);
        }
    }
    ::SetConsoleOutputCP(CP_UTF8);
}

void keepFreedMemory() {}

bool standardErrorIsTerminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void withoutStandardError(const std::function<void()>& work) {
    // Only a sound library of Linux writes there unasked.
    work();
}

void tellWhyNotStarted(const std::string& lines) {
    std::fputs(lines.c_str(), stderr);
    if (::GetConsoleWindow() == nullptr && ::_isatty(::_fileno(stderr)) != 0) {
        // The program's manifest makes these narrow strings UTF-8.
        ::MessageBoxA(nullptr, lines.c_str(), "Longwatch", MB_ICONERROR);
    }
}

std::int64_t threadId() {
    return ::GetCurrentThreadId();
}

std::chrono::duration<double> threadCpuTime() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    ::GetThreadTimes(::GetCurrentThread(), &unused, &unused, &kernel, &user);
    return durationOf(kernel) + durationOf(user);
}

std::chrono::duration<double> ageOfProcess() {
    FILETIME unused{};
    FILETIME started{};
    FILETIME now{};
    ::GetProcessTimes(::GetCurrentProcess(), &started, &unused, &unused, &unused);
    ::GetSystemTimeAsFileTime(&now);
    return durationOf(now) - durationOf(started);
}

std::size_t peakMemoryBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    ::K32GetProcessMemoryInfo(::GetCurrentProcess(), &counters, sizeof(counters));
    return counters.PeakWorkingSetSize;
}

} // namespace lw::platform
