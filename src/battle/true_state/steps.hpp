/// One figure's move into the next cell: walking, climbing, dropping, or squeezing past another.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// How long the move takes if it cannot be made at the figure's own pace, as on stairs. Otherwise zero.
Duration timeToChangeLevel(const Field& field, const Body& body, Cell to);

/// Takes the cell, which must be one move away, and opens its door. With no time given, the figure walks.
void beginStep(BattleState& state, Agent& agent, Cell to, Duration takes = {}, bool passing = false);

/// Whether it is near enough to the end of its step, if it has one, to turn for the next cell.
bool isReadyToTurn(const Body& body);

/// Moves it on by one tick.
void continueStep(const BattleState& state, Agent& agent);

void openDoor(Field& field, Cell cell);

} // namespace lw::battle
