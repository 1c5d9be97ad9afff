/// The one way in which a site is opened or removed, and an aircraft or a base is removed. Each tells all that depends
/// on it.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

void openSite(Theatre& theatre, Site site, const std::optional<Named<ContactId>>& contact = {});
void removeSite(Theatre& theatre, SiteId id);

/// Puts a name on the memorial.
void mourn(Theatre& theatre, const Soldier& soldier, Death death, earth::Position place);

void removeAircraft(Theatre& theatre, CraftId id);

/// An aircraft that is away diverts to the nearest base that has a free berth and that it can reach, and is otherwise
/// lost. Deliveries are rerouted or refunded. The campaign is lost with the last base.
void removeBase(Theatre& theatre, BaseId id);

} // namespace lw::geoscape
