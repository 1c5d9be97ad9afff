/// The plan of each kind of site. Each builds on `site.field` and sets its start, exit, rally point and objective.
#pragma once

#include "battle/generation/generated_map.hpp"

namespace lw::battle {

void layOutUfo(GeneratedMap& site, const SiteSpec& spec, Random& random);
void layOutTown(GeneratedMap& site, Random& random);

/// An outpost, or for the finale a citadel.
void layOutCompound(GeneratedMap& site, const SiteSpec& spec, Random& random);

void layOutBase(GeneratedMap& site, BaseLayout modules, Random& random);
void layOutDrawnMap(GeneratedMap& site, const rules::ScenarioMap& map, Random& random);

Spot pointOf(rules::MapPoint point);

} // namespace lw::battle
