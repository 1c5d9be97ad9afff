/// How grounds and features look, as docs/terrain.md describes it. The simulation reads none of this.
#pragma once

#include "earth/biome.hpp"
#include "rules/battle/terrain_types.hpp"
#include "rules/common/furnishing.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lw::rules {

/// A colour, or where to take one from.
struct ArtColour {
    enum class Source : std::uint8_t { Paint, Trim, Wall, Leaf, Lush, Dry, Soil, Stone, Shallows, Given };

    Source source = Source::Paint;
    std::uint32_t rgb = 0; ///< If it is `Given`.
    float light = 1;
};

// clang-format off
/// In four groups: land, paving from `Plain`, walling from `Brick`, and the rest from `Pantiles`.
enum class Pattern : std::uint8_t {
    Soil, Grass, Sand, Snow, Rock, Mud, Water, Ash,
    Plain, Asphalt, Concrete, Gravel, Furrows, Cobbles, Slabs, Tiles, Chequer, Boards, Parquet, Carpet, Grating, Hazard,
    Stripes, Pool, Brick, Blocks, Stone, Plaster, Adobe, Planks, Logs, Timbered, Panels, Tin, Glass, Mesh, Rust,
    Pantiles, Slates, Thatch, Plates, Ribs, Flesh, Needles
};
constexpr auto namesOf(Pattern /*tag*/) {
    return names("soil", "grass", "sand", "snow", "rock", "mud", "water", "ash",
                 "plain", "asphalt", "concrete", "gravel", "furrows", "cobbles", "slabs", "tiles", "chequer", "boards",
                 "parquet", "carpet", "grating", "hazard", "stripes", "pool", "brick", "blocks", "stone", "plaster",
                 "adobe", "planks", "logs", "timbered", "panels", "tin", "glass", "mesh", "rust",
                 "pantiles", "slates", "thatch", "plates", "ribs", "flesh", "needles");
}
// clang-format on

constexpr bool isLand(Pattern pattern) {
    return pattern <= Pattern::Ash;
}

enum class PartShape : std::uint8_t { Box, Wedge, Ridge, Cylinder, Cone, Ball, Dome, Rock, Leaves, Rod };
constexpr auto namesOf(PartShape /*tag*/) {
    return names("box", "wedge", "ridge", "cylinder", "cone", "ball", "dome", "rock", "leaves", "rod");
}

enum class PartAxis : std::uint8_t { X, Y, Z };
constexpr auto namesOf(PartAxis /*tag*/) {
    return names("x", "y", "z");
}

enum class PartMirror : std::uint8_t { None, X, Y, Both };
constexpr auto namesOf(PartMirror /*tag*/) {
    return names("none", "x", "y", "xy");
}

/// On which cells a part appears, and which way it is turned there.
enum class PartPlacing : std::uint8_t { All, Join, Edge, Post, Middle, Outside, Street };
constexpr auto namesOf(PartPlacing /*tag*/) {
    return names("all", "join", "edge", "post", "middle", "outside", "street");
}

/// Metres or factors along a model's x, y and z.
using ArtVector = std::array<float, 3>;

struct Part {
    PartShape shape = PartShape::Box;
    ArtVector at{};          ///< Or where a rod starts.
    ArtVector to{};          ///< Where a rod ends.
    ArtVector size{1, 1, 1}; ///< A rod's is its thickness.
    std::array<float, 2> taper{1, 1};
    PartAxis axis = PartAxis::Z;
    float rollDegrees = 0;
    float tiltDegrees = 0;
    float turnDegrees = 0;
    ArtVector stretch{1, 1, 1}; ///< Of the whole model that it was borrowed from.

    ArtColour colour;
    std::optional<ArtColour> trim;
    Pattern pattern = Pattern::Plain;
    float scale = 1;
    float glow = 0;

    int repeats = 1;
    ArtVector step{};
    PartMirror mirror = PartMirror::None;
    int ring = 1;
    float jitterM = 0;
    float chance = 1;
    PartPlacing on = PartPlacing::All;
};

/// In the order of `battle::Landmark::Kind`.
enum class StructureKind : std::uint8_t { Ufo, Transport, Building, AlienBuilding };
constexpr auto namesOf(StructureKind /*tag*/) {
    return names("ufo", "transport", "building", "alien-building");
}

struct ArtVariant {
    std::size_t like = 0; ///< The number of a ground or a feature.
    std::vector<earth::Biome> biomes;
    std::optional<bool> underground;
    std::optional<Ground> ground;
    std::optional<StructureKind> landmark;
    std::optional<Furnishing> furnishing;
    float chance = 1;
};

enum class PaintBy : std::uint8_t { Thing, Room, Structure };
constexpr auto namesOf(PaintBy /*tag*/) {
    return names("thing", "room", "structure");
}

/// What grounds and features have alike.
struct TerrainArt {
    Pattern pattern = Pattern::Plain;
    float scale = 1;
    float glow = 0;
    std::vector<ArtColour> paints;
    std::vector<ArtColour> trims;
    std::optional<PaintBy> paintBy;
    std::string joins;
    std::vector<Part> parts;
    std::vector<ArtVariant> variants;
};

/// Those from `Dome` on have a rounded outline.
enum class RoofShape : std::uint8_t { Flat, Hipped, Gabled, Flared, Shed, Sawtooth, Vault, Dome, Cone, Saucer, Mound };
constexpr auto namesOf(RoofShape /*tag*/) {
    return names("flat", "hipped", "gabled", "flared", "shed", "sawtooth", "vault", "dome", "cone", "saucer", "mound");
}

struct GroundArt : TerrainArt {
    RoofShape roof = RoofShape::Flat;
    float pitch = 0.55F;
    float eavesM = 0.4F;
};

struct WallArt {
    std::optional<float> heightM;
    float thicknessM = 0.4F;
    bool curved = false;
    float plinthM = 0;
    float bandM = 0;
    std::optional<ArtColour> inside;
};

enum class OpeningFill : std::uint8_t { Glass, Leaf, Ajar, Bars, None };
constexpr auto namesOf(OpeningFill /*tag*/) {
    return names("glass", "leaf", "ajar", "bars", "none");
}

struct OpeningArt {
    float widthM = 0.8F;
    float sillM = 0;
    float headM = 2.3F;
    OpeningFill fill = OpeningFill::None;
    bool arched = false;
    bool shutters = false;
};

struct FeatureArt : TerrainArt {
    float spinDegrees = 0;
    float vary = 0;
    bool bedrock = false;
    float spansM = 0; ///< If it is not 0, one model of this length stands for a whole landmark.
    std::optional<WallArt> wall;
    std::optional<OpeningArt> opening;
};

class Element;

/// Gives every ground and feature its art. Their traits must have been read.
void readTerrainArt(const Element& root, TerrainTypes& types);

} // namespace lw::rules
