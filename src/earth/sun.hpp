/// Where the sun stands at a given time.
#pragma once

#include "core/time.hpp"
#include "earth/sphere.hpp"

namespace lw::earth {

/// The place where the sun is straight overhead.
Position subsolarPoint(GameTime time);

/// The sun's centre above the horizon, without refraction.
Degrees sunElevation(Position place, GameTime time);

} // namespace lw::earth
