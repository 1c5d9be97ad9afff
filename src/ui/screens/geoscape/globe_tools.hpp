/// The buttons and keys that change how the globe is seen.
#pragma once

#include "ui/kit/ui.hpp"
#include "ui/screens/geoscape/selection.hpp"

namespace lw::ui {

class Session;

/// Takes the row of buttons from the bottom of `column`.
void takeGlobeTools(Ui& ui, Rect& column, Session& session);

/// What comes after `selection`, if a key has asked for the next contact or the next aircraft.
std::optional<Selection> nextByKey(Ui& ui, const campaign::PlayerView& view, const Selection& selection);

} // namespace lw::ui
