/// The Wardens in person: where they are met, how they are tracked down, and how they fall.
#pragma once

#include "geoscape/theatre/encounters.hpp"

namespace lw::geoscape {

/// The one whom a squad would meet there. May be nothing.
Ref<rules::WardenRule> wardenPresentAt(const Theatre& theatre, const Site& site);

/// Opens the Warden's lair once enough is known.
void followTrail(Theatre& theatre, const rules::WardenRule& warden, double amount);

/// After a battle, and after its site has been dealt with. `warden` was there, or is nothing. `fallen` names one of the
/// soldiers who died, or is empty.
void settleWarden(Theatre& theatre, Ref<rules::WardenRule> warden, const Site& site, const Aftermath& aftermath,
                  const std::string& fallen);

} // namespace lw::geoscape
