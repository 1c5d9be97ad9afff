/// The ways of making a map. Each gives a finished field with nobody on it.
#pragma once

#include "battle/generation/generated_map.hpp"

namespace lw::battle {

/// A place, with a UFO, an outpost or a raid in it.
GeneratedMap makeOpenSite(const SiteSpec& spec, Random& random);

GeneratedMap makeBase(const SiteSpec& spec, Random& random);
/// One prefab in solid rock. The squad comes down at one of its posts called `way-in`.
GeneratedMap makeInterior(const SiteSpec& spec, Random& random);

GeneratedMap makeDrawnMap(const SiteSpec& spec, Random& random);

/// As many as leave the briefing at most 18 plans to offer.
inline std::size_t zonesFor(const SiteSpec& spec) {
    return spec.engagement ? std::clamp<std::size_t>(6 / spec.engagement->objectives.size(), 1, 3) : 1;
}

inline Spot pointOf(rules::MapPoint point) {
    return centreOf({point.x, point.y});
}

} // namespace lw::battle
