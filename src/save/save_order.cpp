#include "save/save_order.hpp"

#include <algorithm>

namespace lw::save {
namespace {

/// Files whose times are closer than this were copied, since neither a player nor an autosave saves so often.
constexpr Duration copiedTogether = 5s;

struct SortableSave {
    SavedFile file;
    bool ofFormat1 = false;
    WallTime order;
    Duration elapsed{};

    auto key() const { return std::tuple(!ofFormat1, order, elapsed, file.serial, file.path.string()); }
};

SortableSave sortable(SavedFile file) {
    const Summary summary = peekSummary(file.path).value_or(Summary());
    const WallTime order = summary.stamp.order == WallTime() ? file.written : summary.stamp.order;
    file.written = summary.stamp.written == WallTime() ? file.written : summary.stamp.written;
    return {std::move(file), summary.format == 1, order, summary.elapsed};
}

} // namespace

void sortNewestFirst(std::vector<SavedFile>& files) {
    std::vector<SortableSave> all;
    std::ranges::transform(files, std::back_inserter(all), sortable);
    std::ranges::sort(all, std::greater(), &SortableSave::key);
    // Format 1 has no stamp. Files that were copied together get the same order, so the furthest played comes first.
    for (std::size_t i = 1; i < all.size(); ++i) {
        if (all[i - 1].ofFormat1 && all[i - 1].file.written - all[i].file.written < copiedTogether) {
            all[i].order = all[i - 1].order;
        }
    }
    std::ranges::sort(all, std::greater(), &SortableSave::key);
    std::ranges::transform(all, files.begin(), &SortableSave::file);
}

Stamp stampAfter(const std::vector<SavedFile>& files, WallTime now) {
    Stamp stamp{now, now};
    for (const SavedFile& file : files) {
        stamp.order = std::max(stamp.order, sortable(file).order + 1ms);
    }
    return stamp;
}

} // namespace lw::save
