/// The body's part: taking the stance, the next step and the facing that the steering intent asks for.
#pragma once

#include "battle/agent/world.hpp"

namespace lw::battle {

void moveBody(World& world, Agent& agent);

} // namespace lw::battle
