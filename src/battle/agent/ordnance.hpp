/// Grenades, smoke and rockets: whether one may be used, its flight, and its blast.
#pragma once

#include "battle/agent/world.hpp"
#include "core/result.hpp"

namespace lw::battle {

/// Refuses what the agent does not carry, cannot reach, or would catch a friend with.
Result<> checkThrow(const World& world, const Agent& agent, Ordnance ordnance, Vec2 at);

/// Only after `checkThrow` has passed.
void launch(World& world, Agent& agent, Ordnance ordnance, Vec2 at);

/// Sets off the missiles that are due.
void landMissiles(World& world);

} // namespace lw::battle
