/// The three ways of making a map. Each gives a finished field with nobody on it.
#pragma once

#include "battle/generation/generated_map.hpp"

namespace lw::battle {

/// A place, with a UFO, an outpost or a raid in it.
GeneratedMap makeOpenSite(const SiteSpec& spec, Random& random);

GeneratedMap makeBase(const SiteSpec& spec, Random& random);

GeneratedMap makeDrawnMap(const SiteSpec& spec, Random& random);

inline Spot pointOf(rules::MapPoint point) {
    return centreOf({point.x, point.y});
}

} // namespace lw::battle
