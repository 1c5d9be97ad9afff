/// What a UFO that was shot down does to the place, and to itself.
#pragma once

#include "battle/generation/plot.hpp"

namespace lw::battle {

struct Crash {
    Plot hull;         ///< Where it came to rest.
    Vec2 trail;        ///< The way back along its furrow.
    double damage = 0; ///< From 0 to 1.

    double radiusM() const { return std::max(hull.width(), hull.depth()) * 0.5; }
    double furrowM() const { return radiusM() + 18 + 26 * damage; }
};

/// Cuts through whatever is in the way, before the hull is built. What that held up comes down.
void plough(Field& field, const Crash& crash, Random& random);

/// Holes the hull once it is built, and starts fires.
void wreck(Field& field, const Crash& crash, Random& random);

} // namespace lw::battle
