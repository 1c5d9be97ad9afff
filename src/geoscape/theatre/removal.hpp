/// The one way in which a craft or a base is removed. Each tells all that depends on it.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Removes the craft that have crashed or gone, and the tasks that are over, whose successes frighten the blocs, and
/// then the operations that are.
void removeFinished(Theatre& theatre);

void removeAircraft(Theatre& theatre, CraftId id);

/// An aircraft that is away diverts to the nearest base that has a free berth and that it can reach, and is otherwise
/// lost. Deliveries are rerouted or refunded. The campaign is lost with the last base.
void removeBase(Theatre& theatre, BaseId id);

} // namespace lw::geoscape
