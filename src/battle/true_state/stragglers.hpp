/// What ends a battle that has gone quiet with aliens still at large: they call to each other, and are heard.
#pragma once

#include "battle/true_state/battle_state.hpp"

namespace lw::battle {

/// After a long silence a squad that is searching hears the nearest alien. One that nobody can get to any more
/// surrenders.
void flushOutStragglers(BattleState& state, Manoeuvre ofSquad);

} // namespace lw::battle
