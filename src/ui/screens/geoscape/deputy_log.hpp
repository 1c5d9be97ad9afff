/// What the delegated desks have done, put into words for the log.
#pragma once

#include "game/game.hpp"
#include "ui/screens/geoscape/story.hpp"

namespace lw::ui {

/// One for each topic that was queued, and one for each night's supply. Interceptions are seen on the globe.
std::vector<Story> storiesOf(std::span<const game::DeputyOrder> orders);

} // namespace lw::ui
