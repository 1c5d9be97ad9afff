/// Where the commander puts a base.
#pragma once

#include "campaign/views/player_view.hpp"
#include "earth/atlas.hpp"
#include "rules/geo/commander_rules.hpp"

namespace lw::commander {

/// The cities that are considered for a base.
std::span<const earth::City> largeCities(const earth::Atlas& atlas);

/// The candidate that brings the most unguarded cities within reach. Those of a frightened bloc count for more.
earth::City bestPlaceForABase(const campaign::PlayerView& view, const earth::Atlas& atlas,
                              std::span<const earth::City> candidates, const rules::ExpansionPolicy& policy);

} // namespace lw::commander
