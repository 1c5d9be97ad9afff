/// What the Overmind's officers and its seat do for the rest of their side: steady, shield and summon.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Whether one of the unit that shields it still fights.
bool isShielded(const BattleState& state, const Agent& agent);

/// Called once a second: steadies the mates nearby and, if the agent has been attacked, summons more and changes how it
/// fights.
void applyOfficerEffects(BattleState& state, Agent& agent);

/// When an officer falls, those whom it steadied lose morale. When a seat falls, its whole side dies.
void applyLossOfOfficer(BattleState& state, const Agent& fallen);

} // namespace lw::battle
