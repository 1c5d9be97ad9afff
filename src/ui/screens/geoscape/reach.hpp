/// Whether the player's aircraft can do anything about a target.
#pragma once

#include "campaign/console.hpp"
#include "ui/screens/geoscape/selection.hpp"

namespace lw::ui {

/// Whether an aircraft that has nothing else to do could get to this contact or site, and home again.
bool canReachInTime(const campaign::Console& console, const campaign::PlayerView& view, const Selection& target);

/// Whether it lies beyond the range of every transport, however well fuelled.
bool isBeyondEveryTransport(const campaign::PlayerView& view, earth::Position place);

} // namespace lw::ui
