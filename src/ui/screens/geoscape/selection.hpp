/// What the player has picked on the globe or in a list, which is also what a sortie can be sent to.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/widgets/widgets.hpp"

#include <variant>

namespace lw::ui {

using Selection = std::variant<std::monostate, earth::Position, geoscape::ContactId, geoscape::SiteId,
                               geoscape::CraftId, geoscape::BaseId>;

/// The selected thing as the view has it. It is empty once the thing is gone.
using Selected = std::variant<std::monostate, earth::Position, const campaign::ContactView*, const campaign::SiteView*,
                              const campaign::AircraftView*, const campaign::BaseView*>;

Selected lookUp(const campaign::PlayerView& view, const Selection& selection);
std::optional<earth::Position> placeOf(const campaign::PlayerView& view, const Selection& selection);

/// An aircraft that is already on its way to this contact or site, or null.
const campaign::AircraftView* sentTo(const campaign::PlayerView& view, const Selection& target);

/// The name of what is selected. Empty for a bare place, or once the thing is gone.
Text nameOfSelected(const campaign::PlayerView& view, const Selection& selection);

/// The button that plans a sortie: "Intercept", "Send squad" and so on. Nothing if no sortie can go there.
std::optional<Button> sortieButton(const campaign::PlayerView& view, const Selection& target);

} // namespace lw::ui
