/// Carries out the steps of a place, as docs/places.md describes them.
#pragma once

#include "battle/generation/lots.hpp"

namespace lw::battle {

/// Lays the ground and what stands in the open, and adds to `lots`, none of which overlap. Its work is bounded: the
/// steps beyond that are left out.
void layOut(Field& field, const SiteSpec& spec, std::span<const rules::LayoutStep> steps, const Plot& plot,
            std::vector<Lot>& lots, Random& random);

} // namespace lw::battle
