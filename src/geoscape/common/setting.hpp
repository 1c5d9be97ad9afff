/// What stays the same through a whole campaign: its rules, the Earth and the choices that it began with.
#pragma once

#include "earth/sphere.hpp"
#include "geoscape/common/setup.hpp"
#include "rules/geo/geo_rules.hpp"

namespace lw::earth {
class Atlas;
}

namespace lw::geoscape {

struct Setting {
    Ref<rules::GeoRules> rules;
    Ref<earth::Atlas> atlas;
    Setup setup;

    /// Nothing over the open sea.
    Ref<rules::BlocRule> blocAt(earth::Position place) const;
    std::string cityNear(earth::Position place) const;

    /// Where the Overmind's stronghold lies in this campaign.
    const rules::SeatRule& seat() const;
};

} // namespace lw::geoscape
