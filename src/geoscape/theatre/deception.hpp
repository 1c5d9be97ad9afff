/// The ruses. Of the aliens' side they touch only the Overmind's beliefs.
#pragma once

#include "geoscape/alien/mind/beliefs.hpp"
#include "geoscape/human/humans.hpp"

namespace lw::geoscape {

/// One that silences a base is played at that base's place.
void beginRuse(const rules::RuseRule& rule, earth::Position place, Humans& humans, Beliefs& beliefs,
               const GeoContext& context);

/// Each day: false bases are heard, and the ruses that have run their course end.
void playRuses(Humans& humans, Beliefs& beliefs, const GeoContext& context);

} // namespace lw::geoscape
