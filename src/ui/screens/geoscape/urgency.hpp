/// How much of the player's attention a notice gets.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/settings/settings.hpp"

namespace lw::ui {

/// What the settings ask for, but lower for news that is delegated, has its own screen, or cannot be acted on.
/// `wasAnnounced` says that the UFO has been detected before, as happens over and over at the edge of the radar.
Urgency urgencyOf(const geoscape::Notice& notice, const campaign::PlayerView& view, const Urgencies& wanted,
                  bool wasAnnounced);

} // namespace lw::ui
