/// Soldiers whom the aliens hold: where they turn up, and how long they last.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Whether any engagement arises where a prisoner is held.
bool canFreePrisoners(const rules::GeoRules& rules);

/// For a site that has no engagement yet. The prisoner who has been held longest may turn out to be there.
void lookForPrisoner(Theatre& theatre, Site& site);

/// Those who have been held too long die, unless a squad can still reach them.
void losePrisoners(Theatre& theatre);

} // namespace lw::geoscape
