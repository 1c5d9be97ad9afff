#include "platform/process.hpp"

#include "platform/posix/descriptor.hpp"

#include <malloc.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <string>

namespace lw::platform {
namespace {

std::chrono::duration<double> timeOn(clockid_t clock) {
    timespec time{};
    ::clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace

void prepareProcess() {
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            // This takes the lowest free descriptor, which is the closed stream's. Writes to it go on failing.
            ::open("/dev/null", O_RDONLY);
        }
    }
}

void keepFreedMemory() {
    // The most that glibc allows for the first.
    constexpr int kept = 32 << 20;
    ::mallopt(M_MMAP_THRESHOLD, kept);
    ::mallopt(M_TRIM_THRESHOLD, 2 * kept);
}

bool standardErrorIsTerminal() {
    return ::isatty(STDERR_FILENO) == 1;
}

void withoutStandardError(const std::function<void()>& work) {
    const int original = ::dup(STDERR_FILENO);
    ::dup2(Descriptor("/dev/null", O_WRONLY).number(), STDERR_FILENO);
    work();
    ::dup2(original, STDERR_FILENO);
    ::close(original);
}

void tellWhyNotStarted(const std::string& lines) {
    std::fputs(lines.c_str(), stderr);
}

std::int64_t threadId() {
    return ::gettid();
}

std::chrono::duration<double> threadCpuTime() {
    return timeOn(CLOCK_THREAD_CPUTIME_ID);
}

std::chrono::duration<double> ageOfProcess() {
    constexpr int startTimeField = 22;
    std::ifstream status("/proc/self/stat");
    std::string field;
    std::getline(status, field, ')');
    for (int number = 3; number <= startTimeField; ++number) {
        status >> field;
    }
    const std::chrono::duration<double> started(std::stod(field) / static_cast<double>(::sysconf(_SC_CLK_TCK)));
    return timeOn(CLOCK_BOOTTIME) - started;
}

std::size_t peakMemoryBytes() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
}

} // namespace lw::platform
