/// The kinds of ground, and of what stands on it, with what each does to sight, shots, movement and fire.
#pragma once

#include "core/names.hpp"
#include "rules/common/catalog.hpp"

#include <array>
#include <cstdint>
#include <memory>

namespace lw::rules {

/// The number of a kind of ground. The code knows those that are named here, and the rules number the rest after them.
/// `Air` is where an upper level has no floor. `Roof` covers a house, and `Plating` what aliens have made.
enum class Ground : std::uint8_t {
    Grass,
    Dirt,
    Sand,
    Snow,
    Rock,
    Mud,
    Water,
    Road,
    Floor,
    Deck,
    Scorched,
    Air,
    Roof,
    Plating
};
inline constexpr auto knownGrounds =
    std::to_array<std::string_view>({"grass", "dirt", "sand", "snow", "rock", "mud", "water", "road", "floor", "deck",
                                     "scorched", "air", "roof", "plating"});

/// The number of a kind of thing that stands on a cell, likewise. `Hull` is alien work, `Fuselage` the squad's
/// transport, and `Cliff` is bedrock.
enum class Feature : std::uint16_t { // NOLINT(performance-enum-size): the data has hundreds more
    None,
    Bush,
    Crop,
    Rubble,
    Rock,
    Log,
    Barricade,
    Crate,
    Console,
    Window,
    Tree,
    Boulder,
    Wall,
    Hull,
    Fuselage,
    Cliff,
    Door,
    OpenDoor,
    Stairs,
    Ladder
};
inline constexpr auto knownFeatures = std::to_array<std::string_view>(
    {"none", "bush",    "crop", "rubble", "rock",     "log",   "barricade", "crate",     "console", "window",
     "tree", "boulder", "wall", "hull",   "fuselage", "cliff", "door",      "open-door", "stairs",  "ladder"});

inline constexpr std::size_t mostGrounds = 250;
inline constexpr std::size_t mostFeatures = 4000;

/// From one floor to the next.
inline constexpr double storeyM = 3;
/// Three storeys and a roof.
inline constexpr int mostLevels = 4;
/// Whatever is this high is high cover, which nobody fires over from a crouch. Anything else solid is low cover.
inline constexpr double highCoverM = 1.2;
inline constexpr double unbreakable = 1e9;

struct GroundTraits {
    bool walkable = true;
    bool built = false;            ///< The floor of a structure.
    double flammability = 0;       ///< From 0 to 1.
    double strength = unbreakable; ///< The blast damage that makes a hole in it, above the ground floor.
};

/// Walls, windows and doors divide rooms, and hold up the floor above. Stairs lead to the cell above them.
enum class FeatureKind : std::uint8_t { Thing, Wall, Window, Door, Stairs };
constexpr auto namesOf(FeatureKind /*tag*/) {
    return names("thing", "wall", "window", "door", "stairs");
}

/// By default, those of bare ground.
struct FeatureTraits {
    double solidM = 0;        ///< How high it stops shots and sight.
    double lintelM = storeyM; ///< From this height to the ceiling it is solid again.
    double foliageM = 0;      ///< How high it only dims sight.
    FeatureKind kind = FeatureKind::Thing;
    bool walkable = true;
    std::uint8_t width = 1;           ///< In cells, across the way that it faces.
    std::uint8_t length = 1;          ///< And along it.
    Feature opensTo = Feature::None;  ///< What a closed door becomes.
    Feature breaksTo = Feature::None; ///< What a blast leaves of it.
    Feature burnsTo = Feature::None;
    double flammability = 0;       ///< From 0 to 1.
    double strength = unbreakable; ///< The blast damage that breaks it.
    double fragility = 0;          ///< The chance that a shot which strikes it breaks it.
    double climbS = 0;             ///< How long stairs take.
    double lightM = 0;             ///< How far it lights the ground at night.
    double blastM = 0;             ///< It explodes when it has burnt, which it soon does once it is broken.
    double blastDamage = 0;

    bool dividesRooms() const { return kind != FeatureKind::Thing && kind != FeatureKind::Stairs; }
    bool isSolidAt(double heightM) const { return heightM < solidM || (heightM >= lintelM && heightM < storeyM); }
};

// In terrain_art.hpp, which only the picture needs.
struct GroundArt;
struct FeatureArt;

struct GroundRule {
    std::string id;
    Ground number = Ground::Grass;
    GroundTraits traits;
    std::shared_ptr<const GroundArt> art;
};

struct FeatureRule {
    std::string id;
    Feature number = Feature::None;
    FeatureTraits traits;
    std::shared_ptr<const FeatureArt> art;
};

class TerrainTypes {
public:
    Catalog<GroundRule> grounds{"ground"};
    Catalog<FeatureRule> features{"feature"};

    const GroundTraits& operator[](Ground ground) const { return groundTraits_[static_cast<std::size_t>(ground)]; }
    const FeatureTraits& operator[](Feature feature) const { return featureTraits_[static_cast<std::size_t>(feature)]; }

    /// Each catalog is in the order of the numbers.
    const GroundRule& ruleOf(Ground ground) const { return grounds[static_cast<std::size_t>(ground)]; }
    const FeatureRule& ruleOf(Feature feature) const { return features[static_cast<std::size_t>(feature)]; }

    /// Copies the traits side by side, since every step of every line of sight reads them.
    void gatherTraits();

private:
    std::vector<GroundTraits> groundTraits_;
    std::vector<FeatureTraits> featureTraits_;
};

} // namespace lw::rules
