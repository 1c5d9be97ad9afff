/// What is handed down to each part of the globe that acts: the setting, the time, the humans' view of the sky, and
/// somewhere to post notices.
#pragma once

#include "geoscape/common/notice.hpp"
#include "geoscape/common/setting.hpp"
#include "geoscape/craft/machine/airspace.hpp"

namespace lw::geoscape {

struct GeoContext {
    const Setting& setting;
    const Airspace& sky;
    NoticeQueue& notices;

    const rules::GeoRules& rules() const { return *setting.rules; }
    GameTime now() const { return sky.now(); }

    /// A stream of its own for this moment, so that drawing from it changes no other luck.
    Random luck(std::string_view purpose, std::uint64_t key = 0) const {
        const auto time = static_cast<std::uint64_t>(now().time_since_epoch().count());
        return {{mixBits(mixBits(setting.setup.seed.value) ^ time) + key}, purpose};
    }

    void post(Notice notice) const {
        notice.time = now();
        notices.post(std::move(notice));
    }
};

} // namespace lw::geoscape
