/// The command that sends aircraft to a target, and who could be sent. The launch dialog and the alerts that lead to it
/// both ask here, so that they agree.
#pragma once

#include "campaign/console.hpp"
#include "ui/screens/geoscape/selection.hpp"

namespace lw::ui {

using Wing = std::vector<geoscape::CraftId>;

/// There is nothing to chase where a contact was lost, so a search is a patrol of that place.
Selection sortieTarget(const campaign::PlayerView& view, const Selection& selection);

/// The wing must not be empty.
campaign::Command sortieCommand(const Selection& target, const Wing& wing,
                                geoscape::Engagement engagement = geoscape::Engagement::AtOnce,
                                const campaign::Waypoints& via = {});

/// The aircraft of the right kind, whether or not they can go now.
std::vector<const campaign::AircraftView*> sortieCandidates(const campaign::PlayerView& view, const Selection& target);

/// Whether any of them could leave now, if need be by diverting, with the fuel to get there and home.
bool canFlySortie(const campaign::Console& console, const campaign::PlayerView& view, const Selection& selection);

} // namespace lw::ui
