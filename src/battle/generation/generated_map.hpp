/// Makes the field of a battle, and says who stands where on it.
#pragma once

#include "battle/field/base_layout.hpp"
#include "battle/field/landing_zone.hpp"
#include "battle/generation/stamp.hpp"
#include "core/time.hpp"
#include "rules/battle/battle_rules.hpp"

#include <map>

namespace lw::battle {

/// A setup with its rules looked up, and its figures within their limits.
struct SiteSpec {
    Ref<rules::BattleRules> rules;
    rules::SiteKind kind = rules::SiteKind::Crash;
    earth::Biome biome = earth::Biome::Farmland;
    rules::TerrainRule terrain;  ///< The biome's, as the place, the season and the weather change it.
    Ref<rules::PlaceRule> place; ///< Nothing for bare land.
    Ref<rules::StyleRule> style;
    Ref<rules::GarrisonRule> garrison;
    Ref<rules::RaceRule> race;
    std::vector<rules::RaceRule::Member> specialists;
    int soldiers = 0;
    int crew = 0;
    std::string ufoId;
    int ufoRadiusM = 0;
    double ufoDamage = 0;
    BaseLayout base;
    Ref<rules::ScenarioMap> map;           ///< Nothing if the map is to be generated.
    Ref<rules::EngagementRule> engagement; ///< May be nothing.
    int civilians = 0;
    double strength = 1;
};

/// A horseshoe of barricades with a mounted gun at its front.
struct Emplacement {
    Spot gun;
    Vec2 facing;
};

/// An alien or a civilian, and where it starts.
struct Occupant {
    Ref<rules::UnitRule> unit;
    Ref<rules::CharacterRule> character;
    Spot at;
    Vec2 facing;
    std::optional<std::size_t> emplacement;
    int group = 0;    ///< Civilians keep to theirs.
    Duration after{}; ///< When it arrives.
};

/// Where an objective is.
struct ObjectiveGround {
    std::vector<Spot> groups; ///< One spot, or one for each group of people.
    Spot destination;
};

/// Every walkable cell of the field can be reached from every other.
struct GeneratedMap {
    Field field;
    Spot start;                  ///< Where the squad does.
    std::vector<Spot> entrances; ///< Where aliens come into a base.
    std::vector<Emplacement> emplacements;
    std::vector<Post> posts;
    std::vector<std::string> prefabIds; ///< In order, and each once.
    std::vector<Occupant> aliens;
    std::vector<Occupant> civilians;

    std::vector<LandingZone> zones;          ///< The first is the nearest, and has the `start`.
    std::map<std::string, Spot> buildings;   ///< The middles of those that objectives ask for, by their use.
    std::vector<ObjectiveGround> objectives; ///< In the engagement's order,
    std::vector<Spot> forces;                ///< and so are the spots where its forces start.
};

GeneratedMap generateSite(const SiteSpec& spec, Random& random);

} // namespace lw::battle
