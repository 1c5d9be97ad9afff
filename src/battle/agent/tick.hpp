/// One tick of everything below the leaders.
#pragma once

#include "battle/agent/world.hpp"

namespace lw::battle {

/// Signals arrive; each agent in turn observes, decides and acts; missiles land; and fires burn.
void tickWorld(World& world);

} // namespace lw::battle
