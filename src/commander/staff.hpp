/// The standard commander's work, one function a desk.
#pragma once

#include "campaign/console.hpp"
#include "rules/geo/geo_rules.hpp"

namespace lw::commander {

/// Sends the smallest wing that is likely to win after each UFO in reach.
void directInterceptors(campaign::Console& console, const campaign::PlayerView& view);

/// Sends a squad to each site that it can reach in time and is strong enough for.
void directTransports(campaign::Console& console, const campaign::PlayerView& view);

/// Replaces soldiers and aircraft, and fortifies the bases, while a month's upkeep stays in hand.
void keepUpStrength(campaign::Console& console, const rules::GeoRules& rules);

} // namespace lw::commander
