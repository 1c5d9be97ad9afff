/// The card that describes what is selected, with what can be done about it.
#pragma once

#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/geoscape/selection.hpp"

namespace lw::ui {

class Session;

enum class DetailsAnswer : std::uint8_t { None, Close, PlanSortie, Recall, OpenBase, StandingOrders, LeaveToLocals };

/// The button that gives a site up to local forces. Nothing unless a minor crash site is selected.
std::optional<Button> offerToLocals(const Session& session, const Selection& selection);

/// Takes the card from the top of `column`. Without `offersActions` it only describes.
DetailsAnswer takeDetails(Ui& ui, Rect& column, const Session& session, const Selection& selection, bool offersActions);

} // namespace lw::ui
