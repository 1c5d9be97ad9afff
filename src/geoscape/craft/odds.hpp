/// The odds of a dogfight, found by fighting it many times along a straight line.
#pragma once

#include "geoscape/craft/machine/flight.hpp"

#include <span>

namespace lw::geoscape {

/// The chance that the wing, as it is now, downs an undamaged UFO of this type once it has caught it. It uses a fixed
/// random stream of its own, so asking never changes the campaign.
double oddsAgainst(std::span<const Flight* const> wing, const rules::CraftType& ufo);

/// The same, for a wing that must first get past the escorts, one by one, of a UFO that handles so.
double oddsAgainst(std::span<const Flight* const> wing, const rules::CraftType& ufo,
                   std::span<const Ref<rules::CraftType>> escorts, const rules::Handling& handling);

} // namespace lw::geoscape
