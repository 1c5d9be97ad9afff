#include "rules/maps/scenario_reader.hpp"

#include "rules/battle/readers.hpp"
#include "rules/maps/map_rules.hpp"

namespace lw::rules {
namespace {

/// `marginM` is kept from the map's edges.
MapPoint readMapPoint(const Element& element, int sideM, const std::string& prefix = {}, double marginM = 0) {
    const Bounds onTheMap{marginM, sideM - 1 - marginM};
    return {element.whole(prefix + "x", onTheMap), element.whole(prefix + "y", onTheMap)};
}

MapPoint readMapSize(const Element& element, double least, int sideM) {
    const Bounds size{least, static_cast<double>(sideM)};
    return {element.whole("width", size), element.whole("depth", size)};
}

ScenarioMap::Prefab readDrawnPrefab(const Element& element, const MapRules& maps, int sideM) {
    const auto front = element.choice<Compass>("facing", Compass::South);
    const ScenarioMap::Prefab drawn{element.ref("prefab", maps.prefabs), readMapPoint(element, sideM),
                                    (static_cast<int>(front) + 3) % 4, element.flag("mirrored", false)};
    if (drawn.rule) {
        const bool sideways = drawn.quarterTurns % 2 == 1;
        const MapPoint size =
            sideways ? MapPoint{drawn.rule->depth, drawn.rule->width} : MapPoint{drawn.rule->width, drawn.rule->depth};
        if (drawn.corner.x + size.x > sideM || drawn.corner.y + size.y > sideM) {
            element.reject("prefab", "is " + std::to_string(size.x) + " by " + std::to_string(size.y) +
                                         " m as it is turned, and runs off the map");
        }
    }
    return drawn;
}

ScenarioMap readScenarioMap(const Element& element, const BattleRules& rules, Ref<EngagementRule> engagement) {
    const int sideM = element.whole("side-m", {64, 192}, 128);
    ScenarioMap map{readMapPoint(element, sideM, "start-"), readMapPoint(element, sideM, "rally-"),
                    readMapPoint(element, sideM, "objective-")};
    map.sideM = sideM;
    for (const Element& patch : element.children("patch")) {
        map.patches.push_back({readMapPoint(patch, sideM), readMapSize(patch, 1, sideM), patch.flag("round", false),
                               readLowestGround(patch, "ground", rules.terrainTypes),
                               readSmallFeature(patch, "feature", rules.terrainTypes),
                               patch.has("height-m") ? std::optional(patch.number("height-m", {0, 8})) : std::nullopt,
                               patch.number("share", zeroToOne, 1)});
    }
    for (const Element& lot : element.children("stand")) {
        map.prefabs.push_back(readDrawnPrefab(lot, *rules.maps, sideM));
    }
    for (const Element& building : element.children("building")) {
        map.buildings.push_back({readMapPoint(building, sideM), readMapSize(building, 5, sideM),
                                 building.flag("alien", false) ? Feature::Hull : Feature::Wall});
    }
    for (const Element& emplacement : element.children("emplacement")) {
        map.emplacements.push_back({readMapPoint(emplacement, sideM, "", 4),
                                    readMapPoint(emplacement, sideM, "facing-"), emplacement.whole("gunners", {0, 7})});
    }
    for (const Element& alien : element.children("alien")) {
        map.aliens.push_back({alien.ref("unit", rules.units), optionalRef(alien, "character", rules.characters),
                              readMapPoint(alien, sideM), alien.whole("count", headCount, 1),
                              alien.duration("after-s", {0, 900}, Duration{}),
                              alien.whole("level", {0, mostLevels - 1}, 0)});
    }
    for (const Element& objective : element.children("objective")) {
        map.objectives.push_back(
            {objective.id(), readMapPoint(objective, sideM),
             objective.has("to-x") ? std::optional(readMapPoint(objective, sideM, "to-")) : std::nullopt});
        if (!engagement || !engagement->objective(objective.id())) {
            objective.reject("id", "is no objective of the scenario's engagement");
        }
    }
    return map;
}

Ref<PlaceRule> firstPlaceFor(SiteKind site, const MapRules& maps) {
    const auto found =
        std::ranges::find_if(maps.places, [&](const PlaceRule& place) { return allows(place.sites, site); });
    return found == maps.places.end() ? Ref<PlaceRule>() : *found;
}

void readScenario(const Element& element, const BattleRules& rules, ScenarioRule& scenario) {
    scenario.name = element.text("name");
    scenario.site = element.choice<SiteKind>("site");
    scenario.biome = element.choice<earth::Biome>("biome");
    scenario.night = element.flag("night", false);
    scenario.race = element.ref("race", rules.races);
    scenario.covers = element.whole("covers", {0, 28}, 4);
    scenario.opening = optionalChoice<Manoeuvre>(element, "opening");
    scenario.briefing = element.text("briefing");
    scenario.place = optionalRef(element, "place", rules.maps->places);
    scenario.style = optionalRef(element, "style", rules.maps->styles);
    scenario.weather = element.choice<Weather>("weather", Weather::Clear);
    scenario.engagement = optionalRef(element, "engagement", rules.engagements);
    for (const Element& vehicle : element.children("vehicle")) {
        scenario.vehicles.push_back(readVehicleRef(vehicle, "id", rules));
    }
    if (element.children("map").empty()) {
        scenario.place = scenario.place ? scenario.place : firstPlaceFor(scenario.site, *rules.maps);
        scenario.crew = element.whole("crew", headCount);
    } else if (const auto map = element.child("map")) {
        scenario.map = readScenarioMap(*map, rules, scenario.engagement);
    }
}

} // namespace

void readScenarios(const Element& root, BattleRules& rules) {
    readCatalog(root, rules.scenarios,
                [&](const Element& element, ScenarioRule& scenario) { readScenario(element, rules, scenario); });
}

} // namespace lw::rules
