/// What the radar picture says of a UFO beyond its track: who guards it, and whether it is routine.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::campaign {

/// Whether it is the Overmind's escort, or a successor to that.
bool isFighter(Ref<rules::CraftType> type, const rules::GeoRules& rules);

/// The tracked fighters that are near enough to attack whoever goes there.
std::vector<const geoscape::Contact*> fightersNear(const geoscape::Theatre& theatre, earth::Position place);
/// Those near a contact, besides itself.
std::vector<Ref<rules::CraftType>> escortsOf(const geoscape::Theatre& theatre, const geoscape::Contact& contact);

/// Whether enough of this type have been downed for one more to be no news.
bool isFamiliar(const geoscape::Theatre& theatre, Ref<rules::CraftType> type);

/// The standing orders of the nearest base.
geoscape::Scramble scrambleAt(const geoscape::Theatre& theatre, earth::Position place);

} // namespace lw::campaign
