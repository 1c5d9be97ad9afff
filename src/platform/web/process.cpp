/// A page has one thread and no signals, and its files are where packaging/web/page puts them.
#include "platform/process.hpp"

#include "platform/folders.hpp"
#include "platform/termination.hpp"

#include <emscripten/heap.h>
#include <emscripten/html5.h>

#include <cstdio>

namespace lw::platform {

std::filesystem::path dataFolder() {
    return "/data";
}

void prepareProcess() {}

void keepFreedMemory() {}

bool standardErrorIsTerminal() {
    return false;
}

void withoutStandardError(const std::function<void()>& work) {
    work();
}

void tellWhyNotStarted(const std::string& lines) {
    std::fputs(lines.c_str(), stderr);
}

std::int64_t threadId() {
    return 1;
}

std::chrono::duration<double> threadCpuTime() {
    return ageOfProcess();
}

std::chrono::duration<double> ageOfProcess() {
    return std::chrono::duration<double, std::milli>(emscripten_performance_now());
}

std::size_t peakMemoryBytes() {
    return emscripten_get_heap_size();
}

void holdTerminationRequests() {}

TerminationWatch::TerminationWatch(std::function<void()> /*onRequest*/) {}

TerminationWatch::~TerminationWatch() = default;

} // namespace lw::platform
