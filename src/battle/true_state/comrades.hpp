/// What soldiers are to each other in a fight, and the notes from which their stories are told.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Once a second, for a soldier who is on their feet: a friend who is near steadies them.
void keepCompany(BattleState& state, Agent& soldier);

/// Shakes the friends of a soldier who has just gone down, wherever they are.
void tellFriends(BattleState& state, const Agent& fallen);

/// Once a second, for the same: counts the time under fire, and the time near an enemy unseen.
void noteExposure(const BattleState& state, Agent& soldier);

/// For a hit that has just been dealt.
void noteHit(Agent& attacker, Agent& victim);

/// If someone has taken the squad over from `former`, who has been struck down.
void noteSuccession(BattleState& state, AgentId former);

} // namespace lw::battle
