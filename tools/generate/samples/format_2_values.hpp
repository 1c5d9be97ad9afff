/// The known values of what format 2 was the first to hold: soldiers as people, the Overmind's plots, and objectives.
#pragma once

#include "game/game.hpp"
#include "generate/samples/lines.hpp"

namespace lw::samples {

void addFormat2Values(const game::Game& game, Lines& lines);

} // namespace lw::samples
