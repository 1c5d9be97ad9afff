/// Who may enter which cell. A cell holds one figure, so whoever finds it taken goes round, queues, has the other step
/// aside, or changes places. Every wait ends, since those who wait for each other in a circle all move at once.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Begins the step into the next cell of the intent's path, or else does something about whoever is in the way.
void takeNextCell(BattleState& state, Agent& agent, Intent& intent);

/// For one who stands still: leaves a cell that someone else has, or goes back to where it was before it made way.
void settle(BattleState& state, Agent& agent);

} // namespace lw::battle
