/// The direct orders, for whoever is selected.
#pragma once

#include "ui/screens/battle/desk.hpp"

namespace lw::ui::battlefield {

inline constexpr float soldierOrdersHeight = 166;

void showSoldierOrders(const Desk& desk, Rect area);

} // namespace lw::ui::battlefield
