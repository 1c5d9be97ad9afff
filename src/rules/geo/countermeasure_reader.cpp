#include "rules/geo/geo_readers.hpp"

namespace lw::rules {
namespace {

Handling readHandling(const Element& element) {
    const auto factor = [&](std::string_view name) { return element.number(name, {0.05, 20}, 1); };
    return {.aim = factor("aim"),
            .damage = factor("damage"),
            .nearDamage = factor("near-damage"),
            .hitByGuided = factor("hit-by-guided"),
            .hitByGuns = factor("hit-by-guns"),
            .harm = factor("harm"),
            .pace = element.number("pace", {0.5, 1.5}, 1),
            .signature = factor("signature"),
            .salvage = element.number("salvage", {0.05, 1}, 1)};
}

void readCountermeasure(const Element& element, CountermeasureRule& measure, const BattleRules& battle) {
    measure.name = element.text("name");
    measure.description = element.text("description");
    measure.weakness = element.text("weakness");
    measure.against = element.choice<Habit>("against");
    measure.evidence = element.number("evidence", {0.05, 100});
    measure.cost = element.whole("cost", resourceBounds);
    measure.upkeep = element.whole("upkeep", resourceBounds, 0);
    for (const Element& ground : element.children("ground")) {
        measure.ground = readPrecautions(ground, battle);
    }
    for (const Element& air : element.children("air")) {
        measure.air = readHandling(air);
        measure.escorts = air.whole("escorts", {0, 2}, 0);
    }
}

} // namespace

void readCountermeasures(const Element& root, const BattleRules& battle, GeoRules& rules) {
    readCatalog(root, rules.countermeasures, [&](const Element& element, CountermeasureRule& measure) {
        readCountermeasure(element, measure, battle);
    });
    if (const auto learning = root.child("learning")) {
        rules.learning = {.memory = learning->duration("memory-days", {1, dayBounds.most}),
                          .kept = learning->number("kept", zeroToOne),
                          .lapse = learning->number("lapse", {0.01, 0.99}),
                          .mostAtOnce = learning->whole("most-at-once", {0, 6}),
                          .relayReach = {learning->number("relay-km", sensorBounds)}};
    }
}

} // namespace lw::rules
