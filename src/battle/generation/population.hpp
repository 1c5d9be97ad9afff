/// Puts aliens and civilians on a finished field, each on a cell of its own.
#pragma once

#include "battle/generation/generated_map.hpp"

namespace lw::battle {

/// Unless the map is drawn, no alien is where the squad could see it from its start, if that can be helped. Whatever
/// room has an alien in it is `suspected`.
void populate(GeneratedMap& site, const SiteSpec& spec, Random& random);

} // namespace lw::battle
