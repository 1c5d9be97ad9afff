/// Where battles are fought: what each biome and kind of site puts on the map, and the set-piece scenarios.
#pragma once

#include "earth/biome.hpp"
#include "rules/battle/force_rules.hpp"
#include "rules/battle/terrain_types.hpp"
#include "rules/common/site_kind.hpp"

#include <optional>

namespace lw::rules {

// In rules/maps, which only the making of maps needs.
struct PlaceRule;
struct PrefabRule;
struct StyleRule;

struct EngagementRule;

/// Its id is the weather's name. Each figure is a multiplier.
struct WeatherRule {
    std::string id;
    double sight = 1;   ///< Of how far anyone sees.
    double hearing = 1; ///< Of how far gunfire and footfalls carry.
    double fire = 1;    ///< Of the chance that fire spreads under the sky.
};

/// The look of a biome. Its id is the biome's name.
struct TerrainRule {
    /// `share` of the map's cells get the feature; the more it is `clumped`, the more of them are in thickets.
    struct Scatter {
        Feature feature = Feature::None;
        double share = 0;
        double clumped = 0;
    };

    std::string id;
    Ground ground = Ground::Grass;
    Ground patches = Ground::Dirt;
    double reliefM = 0;
    double water = 0; ///< The share of the map under ponds.
    std::vector<Scatter> scatter;
    PerEnum<Season, PerEnum<Weather, double>> weatherChances; ///< What is left over is clear.
};

/// Who is at a kind of site. Its id is the kind's name.
struct GarrisonRule {
    struct Officer {
        Ref<UnitRule> unit;
        int count = 1;
    };

    std::string id;
    std::vector<Officer> officers; ///< They are part of the crew, and stay together in a room of the main structure.
    bool everyRace = false;        ///< Its specialists come from all the races together.
    int crew = 0;                  ///< When no campaign says how many.
    int crewPerGun = 0;            ///< An emplacement is dug for each this many aliens; 0 for none.
    double indoors = 0;            ///< The share of those who man no gun that keeps to the rooms.
    double lateWave = 0;           ///< The share that arrives after the battle has begun.
    Duration lateWaveAfter{};
    int civilians = 0;
    bool aliensAttack = false;
    Ref<CharacterRule> gunner;
    Ref<CharacterRule> keeper; ///< The character of troopers who keep to the rooms.
    Ref<UnitRule> civilian;
    Ref<CharacterRule> civilianLeader;
};

struct MapPoint {
    int x = 0;
    int y = 0;
};

/// A drawn map: patches laid in order over the biome's own landscape.
struct ScenarioMap {
    struct Patch {
        MapPoint corner;
        MapPoint size;
        bool round = false;
        std::optional<Ground> ground;
        std::optional<Feature> feature;
        std::optional<double> heightM;
        double share = 1; ///< Of its cells that get the feature.
    };
    struct Building {
        MapPoint corner;
        MapPoint size;
        Feature wall = Feature::Wall;
    };
    struct Prefab {
        Ref<PrefabRule> rule;
        MapPoint corner;
        int quarterTurns = 0; ///< Clockwise, from facing south.
        bool mirrored = false;
    };
    struct GunPost {
        MapPoint at;
        MapPoint facing;
        int gunners = 0;
    };
    struct Alien {
        Ref<UnitRule> unit;
        Ref<CharacterRule> character; ///< Nothing for the unit's own.
        MapPoint at;
        int count = 1;
        Duration after{};
        int level = 0;
    };

    /// Where one of the engagement's objectives is. The rest are placed as on any map.
    struct ObjectiveSpot {
        std::string id;
        MapPoint at;
        std::optional<MapPoint> to;
    };

    MapPoint start;
    MapPoint rally;
    MapPoint objective;
    std::vector<Patch> patches;
    std::vector<Building> buildings;
    std::vector<GunPost> emplacements;
    std::vector<Alien> aliens;
    std::vector<Prefab> prefabs;
    int sideM = 0;
    std::vector<ObjectiveSpot> objectives;
};

struct ScenarioRule {
    std::string id;
    std::string name;
    std::string briefing;
    SiteKind site = SiteKind::Landing;
    earth::Biome biome = earth::Biome::Farmland;
    bool night = false;
    Ref<RaceRule> race;
    int crew = 0; ///< Of a generated map; a drawn one places its own.
    int covers = 0;
    std::optional<Manoeuvre> opening; ///< What the briefing tells the Leader to begin with.
    std::optional<ScenarioMap> map;   ///< Generated from the site's kind if there is none.
    Ref<PlaceRule> place;             ///< A drawn map usually has none.
    Ref<StyleRule> style;             ///< With none, it is the fallback.
    Weather weather = Weather::Clear;
    Ref<EngagementRule> engagement;      ///< With none, the squad is to clear the field.
    std::vector<Ref<UnitRule>> vehicles; ///< The squad's.
};

} // namespace lw::rules
