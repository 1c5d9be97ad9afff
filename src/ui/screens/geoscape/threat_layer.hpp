/// The analysts' picture on the globe, and in brief beside it.
#pragma once

#include "campaign/views/outlook.hpp"
#include "campaign/views/player_view.hpp"
#include "ui/globe/scene.hpp"
#include "ui/screens/war/war_pages.hpp"

namespace lw::ui {

/// Where each operation is thought to be, how closely each base may be ringed, and the ruses.
void addThreats(GlobeScene& scene, const campaign::Outlook& outlook, const campaign::PlayerView& view);

/// The least that `showThreats` needs.
inline constexpr float threatsHeadHeight = 48;

/// A panel at the top of `area`, with as many rows as fit. Returns where in the war room the player wants to go.
std::optional<WarDestination> showThreats(Ui& ui, Rect area, const campaign::Outlook& outlook, Session& session);

} // namespace lw::ui
