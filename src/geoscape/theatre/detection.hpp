/// How each side comes to know of the other: sensors, radars, scouts and rumours.
#pragma once

#include "geoscape/human/blocs.hpp"
#include "geoscape/theatre/sites.hpp"

namespace lw::geoscape {

/// Each tick: the Overmind is told of the aircraft that its UFOs can see.
void watchAircraft(Overmind& overmind, const Bases& bases);

/// These four are done each sweep.
void searchForBases(Overmind& overmind, Humans& humans, const GeoContext& context);
void sweepRadars(Humans& humans, Blocs& blocs, const Sites& sites, const Overmind& overmind, const GeoContext& context);
void findOutposts(Humans& humans, Sites& sites, const Overmind& overmind, const GeoContext& context);
/// A UFO that is coming down on a base is seen in time, radar or no radar.
void raiseAlarms(Humans& humans, const Overmind& overmind, const GeoContext& context);

/// Each hour: people may see what the radar does not, a UFO on the ground or, once a day, an outpost.
void spreadRumours(Humans& humans, Blocs& blocs, const Sites& sites, const Overmind& overmind,
                   const GeoContext& context);

} // namespace lw::geoscape
