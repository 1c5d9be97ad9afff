/// The friendships of soldiers who fight together or save each other.
#pragma once

#include "geoscape/human/soldier.hpp"

namespace lw::geoscape {

/// After a battle that both have lived through, with `saves` of the one by the other. True if it makes a bond.
bool drawCloser(Soldier& one, Soldier& other, int saves, const rules::SoldieringRules& rules);

/// Forgets a mate who is gone. True if there was a bond.
bool cutTie(Soldier& soldier, SoldierId mate);

std::vector<SoldierId> friendsOf(const Soldier& soldier);

} // namespace lw::geoscape
