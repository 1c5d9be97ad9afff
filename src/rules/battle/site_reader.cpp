#include "rules/battle/readers.hpp"

namespace lw::rules {
namespace {

constexpr Bounds onTheMap{0, 127};
constexpr Bounds headCount{1, 64};

/// A map is made passable by adding doors and open ground, and what cannot be reached is filled with rocks or crates.
std::optional<bool> requiredWalkability(Feature feature) {
    switch (feature) {
    case Feature::Rubble:
    case Feature::Door:
    case Feature::OpenDoor: return true;
    case Feature::Rock:
    case Feature::Crate: return false;
    default: return std::nullopt;
    }
}

FeatureTraits readFeatureTraits(const Element& element, Feature feature) {
    const FeatureTraits traits{.solidM = element.number("solid-m", {0, highCoverM}, 0),
                               .foliageM = element.number("foliage-m", {0, highCoverM}, 0),
                               .walkable = element.flag("walkable", false),
                               .burns = element.flag("burns", false),
                               .strength = element.number("strength", {1, 1000}, unbreakable)};
    if (const auto required = requiredWalkability(feature); required && traits.walkable != *required) {
        element.reject("walkable", *required ? "must be true, or parts of a map would be cut off"
                                             : "must be false, since it fills the places that cannot be reached");
    }
    return traits;
}

/// There is one element for each feature but `none`.
void readFeatures(const Element& root, FeatureTable& features) {
    const auto listed = std::span(allNames<Feature>).subspan(1);
    PerEnum<Feature, bool> given;
    for (const Element& element : root.children("feature")) {
        if (const auto place = element.oneOf("id", listed, "feature")) {
            const auto feature = static_cast<Feature>(*place + 1);
            features[feature] = readFeatureTraits(element, feature);
            given[feature] = true;
        }
    }
    for (const Feature feature : allOf<Feature>()) {
        if (feature != Feature::None && !given[feature]) {
            root.reject("needs a <feature> with the id '" + std::string(nameOf(feature)) + "'");
        }
    }
}

void readTerrain(const Element& element, TerrainRule& terrain) {
    terrain.ground = element.choice<Ground>("ground");
    terrain.patches = element.choice<Ground>("patches");
    terrain.reliefM = element.number("relief-m", {0, 8});
    terrain.water = element.number("water", {0, 0.5}, 0);
    for (const Element& scatter : element.children("scatter")) {
        terrain.scatter.push_back({scatter.choice<Feature>("id"), scatter.number("share", {0, 0.3}),
                                   scatter.number("clumped", zeroToOne, 0)});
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

MapPoint readMapPoint(const Element& element, const std::string& prefix = {}) {
    return {element.whole(prefix + "x", onTheMap), element.whole(prefix + "y", onTheMap)};
}

MapPoint readMapSize(const Element& element, double least) {
    return {element.whole("width", {least, 128}), element.whole("depth", {least, 128})};
}

ScenarioMap readScenarioMap(const Element& element, const BattleRules& rules) {
    ScenarioMap map{readMapPoint(element, "start-"), readMapPoint(element, "rally-"),
                    readMapPoint(element, "objective-")};
    for (const Element& patch : element.children("patch")) {
        map.patches.push_back({readMapPoint(patch), readMapSize(patch, 1), patch.flag("round", false),
                               optionalChoice<Ground>(patch, "ground"), optionalChoice<Feature>(patch, "feature"),
                               patch.has("height-m") ? std::optional(patch.number("height-m", {0, 8})) : std::nullopt,
                               patch.number("share", zeroToOne, 1)});
    }
    for (const Element& building : element.children("building")) {
        map.buildings.push_back({readMapPoint(building), readMapSize(building, 5),
                                 building.flag("alien", false) ? Feature::Hull : Feature::Wall});
    }
    for (const Element& emplacement : element.children("emplacement")) {
        const MapPoint at{emplacement.whole("x", {4, 123}), emplacement.whole("y", {4, 123})};
        map.emplacements.push_back({at, readMapPoint(emplacement, "facing-"), emplacement.whole("gunners", {0, 7})});
    }
    for (const Element& alien : element.children("alien")) {
        map.aliens.push_back({alien.ref("unit", rules.units), optionalRef(alien, "character", rules.characters),
                              readMapPoint(alien), alien.whole("count", headCount, 1),
                              alien.duration("after-s", {0, 900}, Duration{})});
    }
    return map;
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
    if (element.children("map").empty()) {
        scenario.crew = element.whole("crew", headCount);
    } else if (const auto map = element.child("map")) {
        scenario.map = readScenarioMap(*map, rules);
    }
}

} // namespace

void readSiteRules(const Element& root, BattleRules& rules) {
    readFeatures(root, rules.features);
    readOneForEach<earth::Biome>(root, rules.terrains, readTerrain);
    readOneForEach<SiteKind>(root, rules.garrisons, [&](const Element& element, GarrisonRule& garrison) {
        readGarrison(element, rules, garrison);
    });
    readCatalog(root, rules.scenarios,
                [&](const Element& element, ScenarioRule& scenario) { readScenario(element, rules, scenario); });
}

} // namespace lw::rules
