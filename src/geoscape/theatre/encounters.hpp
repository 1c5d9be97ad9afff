/// What a battle means on the globe: who fights whom, and what follows from the result.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

std::vector<const Soldier*> squadOf(const Theatre& theatre, const Encounter& encounter);

/// The aliens who hold a site.
int defendersOf(const Theatre& theatre, const Site& site);

struct Aftermath {
    struct Veteran {
        SoldierId soldier;
        bool dead = false;
        double health = 1; ///< The share that is left.
        int kills = 0;
    };

    bool won = false;
    std::vector<Veteran> squad;
    int civiliansLost = 0;
};

/// Ends the theatre's encounter. If another is due at the same moment, it is set next.
void settleEncounter(Theatre& theatre, const Aftermath& aftermath);

} // namespace lw::geoscape
