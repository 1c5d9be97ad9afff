/// The stages of a tick that involve both sides, in the order in which GeoData runs them.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Each side observes the other: aircraft every tick, and UFOs, bases and outposts each sweep.
void detect(Theatre& theatre);

/// The part of `detect` that happens every tick.
void watchAircraft(Theatre& theatre);

/// Opens, fights and closes dogfights, and fires the bases' guns.
void fight(Theatre& theatre);

/// Whether the UFO is coming down on the base. Guns fire on no other, since that would give the base away.
bool isRaiding(const Craft& ufo, const HumanBase& base);

/// Opens a site where a UFO is known to have landed, and closes those that have run their course.
void updateSites(Theatre& theatre);

/// Removes what has crashed or gone, and lets the world feel the tasks that succeeded.
void removeFinished(Theatre& theatre);

/// Sets `encounter` if a squad has landed or a base is attacked. A base with nobody fit to defend it just falls.
void findEncounter(Theatre& theatre);

} // namespace lw::geoscape
