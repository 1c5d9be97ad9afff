/// How much of the player's attention a notice gets.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/settings/settings.hpp"

namespace lw::ui {

/// What the settings ask for, less whatever a deputy sees to, has a view of its own, or cannot be answered.
/// A UFO that `isFamiliar` has been announced before, as happens over and over at the edge of the radar.
Urgency urgencyOf(const geoscape::Notice& notice, const campaign::PlayerView& view, const Urgencies& wanted,
                  bool isFamiliar);

} // namespace lw::ui
