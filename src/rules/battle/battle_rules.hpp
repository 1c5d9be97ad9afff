/// The rules of the tactical battle.
#pragma once

#include "rules/battle/doctrine_rules.hpp"
#include "rules/battle/engagement_rules.hpp"
#include "rules/battle/qualities.hpp"
#include "rules/battle/site_rules.hpp"
#include "rules/common/catalog.hpp"

#include <tuple>

namespace lw::rules {

class Element;
struct MapRules; // In rules/maps, which only the making of maps needs.

inline constexpr std::string_view squadDoctrineId = "squad";
inline constexpr std::string_view alienDoctrineId = "aliens";

struct BattleRules {
    Catalog<PipeRule> pipes{"pipe"};
    Catalog<DangerRule> dangers{"danger"};
    Catalog<CharacterRule> characters{"character"};
    Catalog<DoctrineRule> doctrines{"doctrine"};
    Catalog<WeaponRule> weapons{"ground-weapon"};
    Catalog<UnitRule> units{"unit"};
    Catalog<RoleRule> roles{"role"};
    Catalog<RaceRule> races{"race"};
    Catalog<TerrainRule> terrains{"terrain"};
    Catalog<GarrisonRule> garrisons{"garrison"};
    Catalog<ScenarioRule> scenarios{"scenario"};
    Catalog<WeatherRule> weathers{"weather"};
    Catalog<TempoRule> tempos{"tempo"};
    Catalog<EngagementRule> engagements{"engagement"};
    Catalog<TraitRule> traits{"trait"};
    Catalog<PerkRule> perks{"perk"};
    LoadRules load;
    TerrainTypes terrainTypes;
    std::shared_ptr<const MapRules> maps;

    /// Rules that have loaded hold one of these for every role, biome, weather, tempo, kind of site and side.
    const RoleRule& ruleOf(Role role) const { return *roles.find(nameOf(role)); }
    const UnitRule& unitOf(Role role) const { return *ruleOf(role).unit; }
    const TerrainRule& terrainOf(earth::Biome biome) const { return *terrains.find(nameOf(biome)); }
    const GarrisonRule& garrisonOf(SiteKind site) const { return *garrisons.find(nameOf(site)); }
    const WeatherRule& ruleOf(Weather weather) const { return *weathers.find(nameOf(weather)); }
    const TempoRule& ruleOf(Tempo tempo) const { return *tempos.find(nameOf(tempo)); }
    const DoctrineRule& squadDoctrine() const { return *doctrines.find(squadDoctrineId); }
    const DoctrineRule& alienDoctrine() const { return *doctrines.find(alienDoctrineId); }

    /// Every catalog that a save may refer to.
    auto catalogs() const {
        return std::tie(pipes, dangers, characters, weapons, units, roles, races, terrains, garrisons, scenarios,
                        engagements, traits, perks, terrainTypes.grounds, terrainTypes.features);
    }
};

void readBattleRules(const Element& root, BattleRules& rules);

} // namespace lw::rules
