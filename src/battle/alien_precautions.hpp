/// Where the aliens' precautions put them before a battle begins.
#pragma once

#include "battle/generation/generated_map.hpp"
#include "battle/setup.hpp"
#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// Moves apart those who would start in the open, if their precautions call for it.
void spreadOut(std::vector<Occupant>& aliens, const Field& field, std::span<const rules::Precautions> precautions);

/// Admits the champion, the pickets and whoever else the precautions add. Nobody is posted out of doors underground.
void postAdditions(BattleState& state, const BattleSetup& setup, const rules::RaceRule& race, Spot landing);

} // namespace lw::battle
