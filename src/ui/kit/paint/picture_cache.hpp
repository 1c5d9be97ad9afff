/// Keeps pictures that are slow to paint. When they take too much memory, it starts afresh.
#pragma once

#include "ui/kit/paint/image.hpp"

#include <map>
#include <string>

namespace lw::ui {

class PictureCache {
public:
    /// `key` must say all that the picture depends on. The picture stays valid until the next call.
    const Image& find(const std::string& key, auto paint) {
        auto found = pictures_.find(key);
        if (found == pictures_.end()) {
            if (pixels_ > mostPixels) {
                pictures_.clear();
                pixels_ = 0;
            }
            found = pictures_.emplace(key, paint()).first;
            pixels_ += found->second.width() * found->second.height();
        }
        return found->second;
    }

private:
    static constexpr int mostPixels = 3'000'000;

    std::map<std::string, Image> pictures_;
    int pixels_ = 0;
};

} // namespace lw::ui
