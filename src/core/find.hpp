/// Looking something up where it may be missing.
#pragma once

#include <algorithm>

namespace lw {

/// The first element whose `projection` is `key`, or null.
auto* findOrNull(auto&& range, const auto& key, auto projection) {
    const auto found = std::ranges::find(range, key, projection);
    return found == range.end() ? nullptr : &*found;
}

} // namespace lw
