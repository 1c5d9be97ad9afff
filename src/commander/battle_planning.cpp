#include "commander/battle_planning.hpp"

#include "battle/opening_plans.hpp"

namespace lw::commander {

battle::OpeningPlan choosePlan(const battle::BattleView& briefing, const rules::Ruleset&) {
    return briefing.engagement->plan;
}

} // namespace lw::commander
