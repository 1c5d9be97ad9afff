/// Whether the player's aircraft can do anything about a target.
#pragma once

#include "campaign/console.hpp"
#include "ui/screens/geoscape/selection.hpp"

namespace lw::ui {

/// Whether an aircraft that has nothing else to do could get to this contact or site, and home again.
bool canReachInTime(const campaign::Console& console, const campaign::PlayerView& view, const Selection& target);

/// A site that will not last, to which a squad could be sent and none has been. Null if there is none.
const campaign::SiteView* siteAwaitingSquad(const campaign::Console& console, const campaign::PlayerView& view);

} // namespace lw::ui
