#include "battle/site_spec.hpp"

#include "rules/maps/map_rules.hpp"

namespace lw::battle {
namespace {

/// Of an engagement. Fewer would be no battle.
constexpr int leastCrew = 4;

std::vector<rules::RaceRule::Member> specialistsAt(const SiteSpec& spec) {
    if (!spec.garrison->everyRace) {
        return spec.race->specialists;
    }
    // Together they bring twice as many as the average race does.
    std::vector<rules::RaceRule::Member> all;
    for (const rules::RaceRule& race : spec.rules->races) {
        for (const auto& member : race.specialists) {
            all.push_back({member.unit, 2 * member.share / static_cast<double>(spec.rules->races.size())});
        }
    }
    return all;
}

rules::TerrainRule terrainFor(const rules::BattleRules& rules, const BattleSetup& setup) {
    rules::TerrainRule terrain = rules.terrainOf(setup.biome);
    if (setup.place) {
        terrain.reliefM *= setup.place->relief;
        terrain.water *= setup.place->relief;
    }
    const bool mild = setup.season == rules::Season::Summer || setup.weather == rules::Weather::Rain;
    if (setup.weather == rules::Weather::Snow) {
        terrain.ground = Ground::Snow;
        std::erase_if(terrain.scatter, [](const auto& scatter) { return scatter.feature == Feature::Crop; });
    } else if (mild && setup.biome != earth::Biome::Ice) {
        terrain.ground = terrain.ground == Ground::Snow ? Ground::Grass : terrain.ground;
        terrain.patches = terrain.patches == Ground::Snow ? Ground::Mud : terrain.patches;
    }
    return terrain;
}

} // namespace

SiteSpec specOf(const rules::BattleRules& rules, const BattleSetup& setup) {
    SiteSpec spec{.rules = rules,
                  .kind = setup.site,
                  .biome = setup.biome,
                  .terrain = terrainFor(rules, setup),
                  .place = setup.isUnderground() ? Ref<rules::PlaceRule>() : setup.place,
                  .style = setup.style ? setup.style : rules.maps->styleOf({}),
                  .garrison = rules.garrisonOf(setup.engagement ? setup.engagement->garrison : setup.site),
                  .race = setup.race ? *setup.race : rules.races[0],
                  .soldiers = static_cast<int>(std::min<std::size_t>(setup.squad.size(), mostSoldiers)),
                  .crew = std::clamp(setup.crew, 0, mostAliens),
                  .ufoId = setup.ufoId,
                  .ufoRadiusM = std::clamp(setup.ufoRadiusM, 6, 14),
                  .ufoDamage = std::clamp(setup.ufoDamage, 0.0, 1.0),
                  .base = setup.base};
    spec.specialists = specialistsAt(spec);
    spec.engagement = setup.engagement;
    spec.civilians = setup.engagement ? setup.engagement->civilians : spec.garrison->civilians;
    if (setup.engagement) {
        spec.strength = std::clamp(setup.strength, 0.0, 10.0);
        spec.crew = std::clamp(static_cast<int>(std::lrint(spec.crew * setup.engagement->crewShare * spec.strength)),
                               leastCrew, mostAliens / 2);
    }
    for (std::size_t i = 0; i < spec.base.size(); ++i) {
        spec.base[i].purpose.module = static_cast<int>(i);
    }
    if (setup.scenario && setup.scenario->map) {
        spec.map = *setup.scenario->map;
    }
    return spec;
}

} // namespace lw::battle
