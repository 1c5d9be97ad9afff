/// The kinds of landscape, which shape the map of a battle fought there.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::earth {

enum class Biome : std::uint8_t { Ocean, Ice, Tundra, Taiga, Forest, Farmland, Steppe, Desert, Savanna, Jungle };

constexpr auto namesOf(Biome /*tag*/) {
    return names("ocean", "ice", "tundra", "taiga", "forest", "farmland", "steppe", "desert", "savanna", "jungle");
}

} // namespace lw::earth
