/// An engagement as the squad knows it.
#pragma once

#include "battle/engagement/progress.hpp"
#include "battle/view.hpp"

namespace lw::battle {

EngagementView viewOf(const BattleState& state, const EngagementProgress& progress);

} // namespace lw::battle
