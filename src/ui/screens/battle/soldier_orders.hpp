/// The direct orders, for whoever is selected.
#pragma once

#include "ui/screens/battle/battle_context.hpp"

namespace lw::ui::battlefield {

inline constexpr float soldierOrdersHeight = 166;

void showSoldierOrders(const BattleContext& context, Rect area);

} // namespace lw::ui::battlefield
