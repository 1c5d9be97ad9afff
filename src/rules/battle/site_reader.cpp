#include "rules/battle/readers.hpp"

#include <numeric>

namespace lw::rules {
namespace {

void readWeather(const Element& element, WeatherRule& weather) {
    weather.sight = element.number("sight", {0.3, 1}, 1);
    weather.hearing = element.number("hearing", {0.2, 1.5}, 1);
    weather.fire = element.number("fire", {0, 3}, 1);
}

void readWeatherChances(const Element& element, TerrainRule& terrain) {
    for (const Element& chances : element.children("chance-of")) {
        const auto weather = chances.choice<Weather>("id");
        for (const Season season : allOf<Season>()) {
            terrain.weatherChances[season][weather] = chances.number(nameOf(season), zeroToOne, 0);
        }
    }
    for (const Season season : allOf<Season>()) {
        const auto& chances = terrain.weatherChances[season].values;
        if (std::accumulate(chances.begin(), chances.end(), 0.0) > 1.0001) {
            element.reject("has chances of weather in " + std::string(nameOf(season)) + " that add up to more than 1");
        }
    }
}

void readTerrain(const Element& element, const TerrainTypes& types, TerrainRule& terrain) {
    terrain.ground = readLowestGround(element, "ground", types).value_or(Ground::Grass);
    terrain.patches = readLowestGround(element, "patches", types).value_or(terrain.ground);
    readWeatherChances(element, terrain);
    terrain.reliefM = element.number("relief-m", {0, 8});
    terrain.water = element.number("water", {0, 0.5}, 0);
    for (const Element& scatter : element.children("scatter")) {
        terrain.scatter.push_back({readSmallFeature(scatter, "id", types).value_or(Feature::None),
                                   scatter.number("share", {0, 0.3}), scatter.number("clumped", zeroToOne, 0)});
    }
}

void readGarrison(const Element& element, const BattleRules& rules, GarrisonRule& garrison) {
    garrison.crew = element.whole("crew", headCount);
    garrison.crewPerGun = element.whole("crew-per-gun", {0, 64}, 0);
    garrison.indoors = element.number("indoors", zeroToOne, 0);
    garrison.lateWave = element.number("late-wave", {0, 0.9}, 0);
    garrison.lateWaveAfter = element.duration("late-wave-s", {0, 900}, Duration{});
    garrison.aliensAttack = element.flag("aliens-attack", false);
    garrison.everyRace = element.flag("every-race", false);
    for (const Element& officer : element.children("officer")) {
        garrison.officers.push_back({officer.ref("id", rules.units), officer.whole("count", {1, 8}, 1)});
    }
    garrison.gunner = element.ref("gunner", rules.characters);
    garrison.keeper = element.ref("keeper", rules.characters);
    garrison.civilians = element.whole("civilians", {0, 64}, 0);
    if (garrison.civilians > 0 || element.has("civilian")) {
        garrison.civilian = element.ref("civilian", rules.units);
        garrison.civilianLeader = element.ref("civilian-leader", rules.characters);
    }
}

} // namespace

std::optional<Feature> readSmallFeature(const Element& element, std::string_view name, const TerrainTypes& types) {
    const std::optional<Feature> feature = terrainNumber(element, name, types.features);
    if (feature && types[*feature].width * types[*feature].length > 1) {
        element.reject(name, "must take one cell: a larger thing goes in a prefab");
    }
    return feature;
}

std::optional<Ground> readLowestGround(const Element& element, std::string_view name, const TerrainTypes& types) {
    const std::optional<Ground> ground = terrainNumber(element, name, types.grounds);
    if (ground == Ground::Air) {
        element.reject(name, "must be something to stand on");
    }
    return ground;
}

void readSiteRules(const Element& root, BattleRules& rules) {
    readOneForEach<Weather>(root, rules.weathers, readWeather);
    readOneForEach<earth::Biome>(root, rules.terrains, [&](const Element& element, TerrainRule& terrain) {
        readTerrain(element, rules.terrainTypes, terrain);
    });
    readOneForEach<SiteKind>(root, rules.garrisons, [&](const Element& element, GarrisonRule& garrison) {
        readGarrison(element, rules, garrison);
    });
}

} // namespace lw::rules
