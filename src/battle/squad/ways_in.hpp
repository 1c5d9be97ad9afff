/// Where defenders should lie in wait: the ways by which the enemy must come, and the posts that cover each.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

struct WayIn {
    Spot killingGround;
    std::vector<Spot> posts; ///< At least one, and the best first.
};

/// The shortest way from `enemy` to the `held` spot, and indoors a second way round if there is one. They have at most
/// as many posts as there are `defenders`.
std::vector<WayIn> siteWaysIn(const SquadControl& control, Spot held, Spot enemy, std::size_t defenders);

} // namespace lw::battle
