/// The objectives as controls: the plan that is chosen in the briefing, and the card that follows them in the fight.
#pragma once

#include "ui/screens/battle/battle_context.hpp"

namespace lw::ui::battlefield {

inline constexpr float planBarHeight = 104;

/// The landing zone, the first objective and the tempo. The battle must have an engagement.
void showPlanBar(const BattleContext& context, Rect area);

/// Each objective, the tempo and the order to leave, at the top of `area`. Returns the part that it covers.
Rect showObjectiveCard(const BattleContext& context, Rect area);

} // namespace lw::ui::battlefield
