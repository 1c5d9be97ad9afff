/// Where an operation meets the world: whether its prize is there to be had, and what the player is told.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Passes on the news of stages, and concludes the operations that are over.
void settleOperations(Theatre& theatre);

} // namespace lw::geoscape
