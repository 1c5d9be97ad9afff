#include "ui/kit/paint/bands.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace lw::ui {

namespace {

std::size_t threadCount() {
    static const std::size_t threads = std::clamp(std::thread::hardware_concurrency(), 1U, 6U);
    return threads;
}

} // namespace

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    // Threads take tasks as they come free, because tasks differ in cost and a core may be busy.
    std::atomic<std::size_t> next = 0;
    const auto takeTasks = [&] {
        for (std::size_t task = next++; task < count; task = next++) {
            work(task);
        }
    };
    std::vector<std::jthread> helpers(std::clamp<std::size_t>(count, 1, threadCount()) - 1);
    std::ranges::generate(helpers, [&] { return std::jthread(takeTasks); });
    takeTasks();
}

void inBands(int first, int last, const std::function<void(int, int)>& paint) {
    constexpr int band = 16;
    inParallel(static_cast<std::size_t>(std::max(last - first + band - 1, 0) / band), [&](std::size_t task) {
        const int top = first + static_cast<int>(task) * band;
        paint(top, std::min(top + band, last));
    });
}

void inShares(int first, int last, const std::function<void(int, int)>& paint) {
    const auto edge = [&](std::size_t share) {
        return first + (last - first) * static_cast<int>(share) / static_cast<int>(threadCount());
    };
    inParallel(threadCount(), [&](std::size_t share) { paint(edge(share), edge(share + 1)); });
}

} // namespace lw::ui
