/// The parts of the supply department. Each proposes its next command, and supply.cpp decides which to pay for.
#pragma once

#include "commander/overview.hpp"

namespace lw::commander {

// In market.cpp.
Proposal sellSurplus(const Overview& overview);
Proposal makeGoodsToSell(const Overview& overview);

// In people.cpp.
Proposal hireSoldier(const Overview& overview);
Proposal hireStaff(const Overview& overview);
Proposal dismissScientists(const Overview& overview); ///< Once the ending is researched and money is short.

// In gear.cpp.
Proposal upgradeLoadout(const Overview& overview);
Proposal makeGear(const Overview& overview);

// In fleet.cpp.
Proposal fitWeapons(const Overview& overview);
Proposal makeAwaitedTransport(const Overview& overview);
Proposal replaceTransport(const Overview& overview);
Proposal replaceAircraft(const Overview& overview);
Proposal getWeapons(const Overview& overview);
Proposal renewFleet(const Overview& overview);

// In building.cpp.
Proposal buildEssentials(const Overview& overview);
Proposal buildExtras(const Overview& overview);
Proposal foundBase(const Overview& overview);

} // namespace lw::commander
