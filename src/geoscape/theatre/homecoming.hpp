/// What a battle makes of the soldiers who fought it, worked out on copies, so that the debriefing can show it first.
#pragma once

#include "geoscape/theatre/encounters.hpp"

namespace lw::geoscape {

struct Homecoming {
    std::vector<Soldier> home; ///< These three are the squad as it is afterwards.
    std::vector<Soldier> dead;
    std::vector<Soldier> taken;
    std::optional<Soldier> freed; ///< The site's prisoner is one or the other.
    std::optional<Soldier> notFreed;
    Diarist diarist;

    std::vector<Spoils::Survivor> survivors;
    std::vector<BattleMoment> moments;
};

/// It changes nothing, and always gives the same answer.
Homecoming homecomingOf(const Theatre& theatre, const Aftermath& aftermath);

/// Whether the squad goes straight on to another stage, if anyone is left.
bool goesOn(const Site& site, const Aftermath& aftermath);

} // namespace lw::geoscape
