/// The plan of each kind of site. Each builds on `site.field` and sets its start, exit, rally point and objective.
#pragma once

#include "battle/generation/site.hpp"

namespace lw::battle {

void layOutUfo(Site& site, const SiteSpec& spec, Random& random);
void layOutTown(Site& site, Random& random);

/// An outpost, or for the finale a citadel.
void layOutCompound(Site& site, const SiteSpec& spec, Random& random);

void layOutBase(Site& site, BaseLayout modules, Random& random);
void layOutDrawnMap(Site& site, const rules::ScenarioMap& map, Random& random);

Vec2 pointOf(rules::MapPoint point);

} // namespace lw::battle
