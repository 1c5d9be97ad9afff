/// Follows what becomes of the objectives, whoever gave the orders, and sets off the forces that wait for it.
#pragma once

#include "battle/engagement/progress.hpp"

namespace lw::battle {

/// Lets `elapsed` pass.
void trackObjectives(BattleState& state, EngagementProgress& progress, Duration elapsed);

/// At the end of the battle. A squad that holds the field meets whatever can still be met at its leisure.
void settleObjectives(BattleState& state, EngagementProgress& progress, bool fieldHeld);

} // namespace lw::battle
