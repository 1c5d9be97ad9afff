/// The rules of one shot in the air, and the odds that follow from them.
#pragma once

#include "core/random.hpp"
#include "geoscape/craft/machine/flight.hpp"

namespace lw::geoscape {

/// A shot is surer from near, and less sure against a craft that evades.
double hitChance(const rules::AirWeapon& weapon, Km gap, const rules::CraftType& target);

/// Fires one round at `target`, and returns whether it hit. Hits do from three to five quarters of the weapon's damage.
bool fireAt(Flight& target, const rules::AirWeapon& weapon, Km gap, Random& random);

/// An estimate of the chance that the wing downs an undamaged UFO of this type once it has caught it.
double oddsAgainst(std::span<const Flight* const> wing, const rules::CraftType& ufo);

} // namespace lw::geoscape
