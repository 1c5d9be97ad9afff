/// Which objective the Leader is seeing to, and what that asks of the squad.
#pragma once

#include "battle/engagement/progress.hpp"
#include "battle/squad/plan.hpp"

namespace lw::battle {

/// Where those are who shield its target, and must fall first. The shield itself gives them away.
std::vector<Spot> shieldsOf(const BattleState& state, const ObjectiveProgress& objective);
/// Whether there is still something for the squad to go and do about it.
bool wantsTheSquad(const BattleState& state, const ObjectiveProgress& objective);

/// The one that the player put first, and then the main one. If that has failed, the best that is left. Null when it is
/// time to leave.
const ObjectiveProgress* currentObjective(const BattleState& state, const EngagementProgress& progress);

/// Where the squad must go for it next.
Spot nextSpotOf(const BattleState& state, const ObjectiveProgress& objective);

/// Brings the Leader's aim up to date.
void reviewAim(BattleState& state, const EngagementProgress& progress, Leadership& leadership);

} // namespace lw::battle
