/// What each thing that can stand on a cell does to sight, shots, movement and fire.
#pragma once

#include "rules/battle/terms.hpp"

namespace lw::rules {

/// Whatever is this high is high cover, which nobody sees over. Anything else that is solid is low cover.
inline constexpr double highCoverM = 8;
inline constexpr double unbreakable = 1e9;

/// By default, those of bare ground.
struct FeatureTraits {
    double solidM = 0;   ///< How high it stops shots and sight.
    double foliageM = 0; ///< How high it only dims sight.
    bool walkable = true;
    bool burns = false;
    double strength = unbreakable; ///< The blast damage that breaks it.
};

using FeatureTable = PerEnum<Feature, FeatureTraits>;

} // namespace lw::rules
