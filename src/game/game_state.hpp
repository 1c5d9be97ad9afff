/// The inside of a Game, with the true state of the campaign. Nothing that plays may include this.
#pragma once

#include "commander/commander.hpp"
#include "game/recording.hpp"

namespace lw::game {

struct GameState {
    campaign::Campaign campaign;
    commander::Commander commander;
    Recording recording; ///< Last, so that one which cannot be replayed need not be read.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, campaign, commander, recording); }
};

} // namespace lw::game
