/// The Leader's plan, and the buttons with which the player changes it.
#pragma once

#include "ui/screens/battle/battle_context.hpp"

namespace lw::ui::battlefield {

/// The manoeuvre, why it was chosen and how far it has come, in the top left corner of `area`. Returns its place.
Rect showPlanCard(const BattleContext& context, Rect area);

/// The choice of manoeuvre, its marks, and hold, go and abort.
void showCommandBar(const BattleContext& context, Rect area);

} // namespace lw::ui::battlefield
