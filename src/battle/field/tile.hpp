/// One square metre of one level of a battlefield.
#pragma once

#include "battle/field/geometry.hpp"
#include "rules/battle/terrain_types.hpp"

namespace lw::battle {

using rules::Feature;
using rules::FeatureKind;
using rules::FeatureTraits;
using rules::Ground;
using rules::highCoverM;
using rules::mostLevels;
using rules::storeyM;

/// 0 under the sky, or else one more than a place in `Field::rooms`.
using RoomNumber = std::uint16_t;

struct Tile {
    Ground ground = Ground::Grass;
    Feature feature = Feature::None;
    RoomNumber room = 0;
    std::uint8_t heightDm = 0;    ///< Of the land. Only level 0 has it.
    std::uint8_t smoke = 0;       ///< Seconds until it has cleared.
    std::uint8_t fire = 0;        ///< Seconds until it has burnt out.
    std::uint8_t structure = 0;   ///< 0, or one more than the place in `Field::landmarks` of what it is part of.
    Facing facing = Facing::East; ///< Of the feature.
    std::uint8_t fromWest = 0;    ///< How far the cell is from the north-west corner of a feature that takes several.
    std::uint8_t fromNorth = 0;
    bool sooty = false;      ///< A blast or a fire has marked it.
    bool outOfReach = false; ///< Nobody may plan to stand here, since no way leads up to it.

    double heightM() const { return heightDm * 0.1; }
};

} // namespace lw::battle
