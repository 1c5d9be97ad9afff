/// What travels to the bases, and the standing order that keeps their loadouts filled.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Sends it on its way. It arrives on the first whole hour after `takes`.
void dispatch(const Theatre& theatre, HumanBase& to, Cargo cargo, Duration takes, Money refund);
void receiveDeliveries(Theatre& theatre);

/// For a delivery whose base has fallen: it goes to the base nearest to there that has room, or is refunded.
void reroute(Theatre& theatre, Delivery delivery, earth::Position ruin);

/// The soldiers who are not away, fit or not.
std::vector<const Soldier*> soldiersAtHome(const HumanBase& base);

/// Each base buys what its soldiers' loadouts lack, if it is allowed to and there is the money.
void restock(Theatre& theatre);

} // namespace lw::geoscape
