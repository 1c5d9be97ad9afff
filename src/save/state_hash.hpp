/// A hash of every field that a save holds of a campaign or a battle. Two with the same hash will play out the same.
#pragma once

#include "game/game.hpp"

namespace lw::save {

game::StateHash hashOf(const campaign::Campaign& campaign);
game::StateHash hashOf(const battle::Battle& battle);

/// Sixteen hexadecimal digits.
std::string formatHash(game::StateHash hash);

} // namespace lw::save
