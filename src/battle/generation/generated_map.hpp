/// Makes the field of a battle, and says who stands where on it.
#pragma once

#include "battle/field/base_layout.hpp"
#include "battle/generation/stamp.hpp"
#include "core/time.hpp"
#include "rules/battle/battle_rules.hpp"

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
    Ref<rules::ScenarioMap> map; ///< Nothing if the map is to be generated.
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
};

GeneratedMap generateSite(const SiteSpec& spec, Random& random);

} // namespace lw::battle
