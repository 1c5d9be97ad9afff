/// The one way by which anything of an operation reaches the analysts. Each function needs something observed.
#pragma once

#include "geoscape/human/assessment.hpp"
#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

CommonKnowledge commonKnowledgeIn(const Theatre& theatre);

/// Each sweep: what the tracked UFOs show of their operations, and of how near they are to a base.
void studyContacts(Humans& humans, const Overmind& overmind, const GeoContext& context);

/// A stage that begins may be overheard, and one that succeeds may be reported from the ground.
void studyStage(Theatre& theatre, const StageNews& news);

/// What a site that has been taken shows, and what its captives know.
void studySite(Theatre& theatre, const Site& site, int captives);

/// Someone gives away the operation that is nearest to the place, of those that have not been named.
void nameOperationNear(Theatre& theatre, earth::Position place, ClueSource source);

/// Each day: the traces of the bases fade, as the Overmind's beliefs are known to.
void fadeTraces(Bases& bases, const rules::GeoRules& rules);

} // namespace lw::geoscape
