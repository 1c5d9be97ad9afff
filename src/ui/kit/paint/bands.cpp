#include "ui/kit/paint/bands.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace lw::ui {

void inBands(int first, int last, const std::function<void(int, int)>& paint) {
    // Threads take bands as they come free, because rows differ in cost and a core may be busy.
    constexpr int band = 16;
    static const unsigned threads = std::clamp(std::thread::hardware_concurrency(), 1U, 6U);
    std::atomic<int> next = first;
    const auto work = [&] {
        for (int top = next.fetch_add(band); top < last; top = next.fetch_add(band)) {
            paint(top, std::min(top + band, last));
        }
    };
    std::vector<std::jthread> helpers(threads - 1);
    std::ranges::generate(helpers, [&] { return std::jthread(work); });
    work();
}

} // namespace lw::ui
