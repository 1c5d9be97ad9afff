/// The plans that a briefing offers, and the way that each would take. It reads only what the player is shown.
#pragma once

#include "battle/order.hpp"
#include "battle/view.hpp"

#include <string>

namespace lw::battle {

/// Every zone, objective and tempo. None in a battle that has no engagement.
std::vector<OpeningPlan> plansOffered(const BattleView& view);

/// "north/cradles/quiet".
std::string planName(const OpeningPlan& plan);

std::vector<Order> ordersFor(const OpeningPlan& plan);

/// One stretch of the way that the squad would take if it met nobody.
struct RouteLeg {
    std::vector<Spot> way;
    Ref<rules::ObjectiveRule> to; ///< Nothing for the way back to the transport.
    int exposedM = 0;             ///< How much of it is in the sight of what reconnaissance saw.
};

std::vector<RouteLeg> routeOf(const BattleView& view, const rules::BattleRules& rules, const OpeningPlan& plan);

} // namespace lw::battle
