/// Chooses where on a finished map an engagement's objectives are, and where its forces start.
#pragma once

#include "battle/generation/generated_map.hpp"

namespace lw::battle {

void siteObjectives(GeneratedMap& site, const SiteSpec& spec, Random& random);

} // namespace lw::battle
