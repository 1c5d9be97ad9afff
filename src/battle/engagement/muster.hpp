/// Puts an engagement's people and forces on the field, and looks at it from the air.
#pragma once

#include "battle/engagement/progress.hpp"
#include "battle/generation/generated_map.hpp"

namespace lw::battle {

/// The site's own crew must be on the field already.
EngagementProgress muster(BattleState& state, const GeneratedMap& site, const SiteSpec& spec, Random& random);

/// Puts a group's people on the field, at its spot.
void admitPeople(BattleState& state, const ObjectiveProgress& objective, PeopleGroup& group);

} // namespace lw::battle
