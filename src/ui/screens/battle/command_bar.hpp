/// The Leader's plan, and the buttons with which the player changes it.
#pragma once

#include "ui/screens/battle/battle_context.hpp"

namespace lw::ui::battlefield {

/// The manoeuvre, why it was chosen and how far it has come, in the top left corner of `area`. Returns its place.
Rect showPlanCard(const BattleContext& context, Rect area);

/// The choice of manoeuvre, its marks, and hold, go and abort.
void showCommandBar(const BattleContext& context, Rect area);

/// That of one row of buttons, or of two if their labels do not fit in one.
float commandBarHeight(const BattleContext& context, float width);

} // namespace lw::ui::battlefield
