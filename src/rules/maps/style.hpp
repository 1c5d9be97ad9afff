/// How one part of the world builds: what it puts in the place of a plain wall, roof, tree or car.
#pragma once

#include "earth/biome.hpp"
#include "rules/battle/terrain_types.hpp"
#include "rules/maps/choice.hpp"

namespace lw::rules {

template <class Number>
struct Swap {
    Choice<Number> choice; ///< Empty for what the style leaves as it is.
    bool each = false;     ///< It is picked anew for each thing, and not once for a building.
};

struct StyleRule {
    std::string id;
    std::string name;
    std::vector<std::string> countries; ///< ISO 3166 alpha-2.
    bool fallback = false;              ///< It serves wherever no other does.
    std::vector<earth::Biome> biomes;   ///< Where the seed may pick it, with no location to go by. Empty for any.
    /// By the number of the plain ground or feature. Each list ends at the last that is swapped.
    std::vector<Swap<Ground>> grounds;
    std::vector<Swap<Feature>> features;
};

} // namespace lw::rules
