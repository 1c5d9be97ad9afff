/// The game's own atlas, loaded once.
#pragma once

#include "earth/atlas.hpp"
#include "support/results.hpp"
#include "support/shipped_data.hpp"

namespace lw::test {

inline const earth::Atlas& shippedAtlas() {
    static const earth::Atlas atlas = must(earth::Atlas::load(shippedData() / "earth"));
    return atlas;
}

} // namespace lw::test
