/// Makes the field of a battle, and says who stands where on it.
#pragma once

#include "battle/field/base_layout.hpp"
#include "battle/field/field.hpp"
#include "core/time.hpp"
#include "rules/battle/battle_rules.hpp"

namespace lw::battle {

struct SiteSpec {
    rules::SiteKind kind = rules::SiteKind::Crash;
    Ref<rules::TerrainRule> terrain;
    Ref<rules::GarrisonRule> garrison;
    Ref<rules::RaceRule> race;
    bool night = false;
    int crew = 0;
    int ufoRadiusM = 0;
    double ufoDamage = 0;
    BaseLayout base;
    Ref<rules::ScenarioMap> map; ///< Nothing if the map is to be generated.
    std::vector<rules::RaceRule::Member> specialists;
    Ref<rules::TerrainTypes> types;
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
    std::vector<Occupant> aliens;
    std::vector<Occupant> civilians;
};

GeneratedMap generateSite(const SiteSpec& spec, Random& random);

} // namespace lw::battle
