/// The stage of a tick in which the two sides shoot at each other.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Opens, fights and closes dogfights, and fires the bases' guns.
void fight(Dogfights& dogfights, Arena& arena, Humans& humans, Overmind& overmind, const GeoContext& context);

/// Whether the UFO is coming down on the base. Guns fire on no other, since that would give the base away.
bool isRaiding(const Craft& ufo, const HumanBase& base);

} // namespace lw::geoscape
