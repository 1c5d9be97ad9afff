#include "save/save_order.hpp"

#include <algorithm>

namespace lw::save {
namespace {

/// Nobody saves this often by hand, and no autosave does.
constexpr Duration copiedTogether = 5s;

struct Ranked {
    SavedFile file;
    bool ofFormat1 = false;
    WallTime order;
    Duration elapsed{};

    auto key() const {
        return std::tuple(!ofFormat1, order, elapsed, file.serial, std::string_view(file.path.native()));
    }
};

Ranked ranked(SavedFile file) {
    const Summary summary = peekSummary(file.path).value_or(Summary());
    const WallTime order = summary.stamp.order == WallTime() ? file.written : summary.stamp.order;
    file.written = summary.stamp.written == WallTime() ? file.written : summary.stamp.written;
    return {std::move(file), summary.format == 1, order, summary.elapsed};
}

} // namespace

void putInOrder(std::vector<SavedFile>& files) {
    std::vector<Ranked> all;
    std::ranges::transform(files, std::back_inserter(all), ranked);
    std::ranges::sort(all, std::greater(), &Ranked::key);
    // Files of format 1 that were written in one breath have been copied, and the furthest played is the best guess.
    for (std::size_t i = 1; i < all.size(); ++i) {
        if (all[i - 1].ofFormat1 && all[i - 1].file.written - all[i].file.written < copiedTogether) {
            all[i].order = all[i - 1].order;
        }
    }
    std::ranges::sort(all, std::greater(), &Ranked::key);
    std::ranges::transform(all, files.begin(), &Ranked::file);
}

Stamp stampAfter(const std::vector<SavedFile>& files, WallTime now) {
    Stamp stamp{now, now};
    for (const SavedFile& file : files) {
        stamp.order = std::max(stamp.order, ranked(file).order + 1ms);
    }
    return stamp;
}

} // namespace lw::save
