/// How the tactician picks a plan: by what the briefing shows, and never by trying the battle out.
#pragma once

#include "battle/view.hpp"
#include "rules/ruleset.hpp"

namespace lw::commander {

/// The battle must have an engagement.
battle::OpeningPlan choosePlan(const battle::BattleView& briefing, const rules::Ruleset& rules,
                               const rules::PlanningPolicy& policy);

} // namespace lw::commander
