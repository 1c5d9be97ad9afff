/// The Leader's plan, and the player's say in it.
#pragma once

#include "ui/screens/battle/desk.hpp"

namespace lw::ui::battlefield {

/// The manoeuvre, why it was chosen and how far it has come, in the top left corner of `area`. Returns its place.
Rect showPlanCard(const Desk& desk, Rect area);

/// The choice of manoeuvre, its marks, and hold, go and abort.
void showCommandBar(const Desk& desk, Rect area);

} // namespace lw::ui::battlefield
