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

    void post(Notice notice) const {
        notice.time = now();
        notices.post(std::move(notice));
    }
};

} // namespace lw::geoscape
