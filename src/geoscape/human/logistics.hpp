/// What travels to the bases, and the standing order that keeps their loadouts filled.
#pragma once

#include "geoscape/human/humans.hpp"

namespace lw::geoscape {

/// Sends it on its way. It arrives on the first whole hour after `takes`.
void dispatch(HumanBase& to, Cargo cargo, Duration takes, Money refund, GameTime now);
void receiveDeliveries(Bases& bases, const GeoContext& context);

/// For a delivery whose base has fallen: it goes to the base nearest to there that has room, or is refunded.
void reroute(Humans& humans, Delivery delivery, earth::Position ruin, const GeoContext& context);

/// The soldiers who are not away, fit or not.
std::vector<const Soldier*> soldiersAtHome(const HumanBase& base);

/// Each base buys what its soldiers' loadouts lack, if it is allowed to and there is the money.
void restock(Humans& humans, const GeoContext& context);

} // namespace lw::geoscape
