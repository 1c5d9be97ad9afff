/// Where the commander puts a base.
#pragma once

#include "campaign/views/player_view.hpp"
#include "earth/atlas.hpp"

namespace lw::commander {

/// Those that are considered for a base.
std::span<const earth::City> largeCities(const earth::Atlas& atlas);

/// The candidate from which interceptors would guard the most that none guards now, counting frightened blocs for more.
earth::City bestPlaceForABase(const campaign::PlayerView& view, const earth::Atlas& atlas,
                              std::span<const earth::City> candidates);

} // namespace lw::commander
