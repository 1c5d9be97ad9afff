/// The game's own atlas, loaded once.
#pragma once

#include "core/files.hpp"
#include "earth/atlas.hpp"
#include "support/results.hpp"

namespace lw::test {

inline const earth::Atlas& shippedAtlas() {
    static const earth::Atlas atlas = must(earth::Atlas::load(dataFolder() / "earth"));
    return atlas;
}

} // namespace lw::test
