#include "rules/geo/geo_readers.hpp"
#include "rules/xml/limits.hpp"

namespace lw::rules {
namespace {

constexpr Bounds hullBounds{1, 1e6};
constexpr Bounds speedBounds{100, 50'000};

void readAirWeapon(const Element& element, AirWeapon& weapon) {
    weapon.name = element.text("name");
    weapon.range = {element.number("range-km", {3, longestWeaponRange.value})};
    weapon.damage = element.number("damage", {0, 1e6});
    weapon.accuracy = element.number("accuracy", zeroToOne);
    weapon.reload = element.duration("reload-s", {5, 600});
    weapon.rounds = element.whole("rounds", {1, 10'000});
    weapon.rearming = element.duration("rearm-hours", hourBounds, 1h);
    weapon.guided = element.flag("guided", false);
}

void readUfoFigures(const Element& element, CraftType& craft, const GeoRules& rules) {
    craft.cruise = {element.number("cruise-kmh", speedBounds)};
    craft.seats = element.whole("crew", {1, 64});
    craft.signature = element.number("signature", {0, 100}, 1);
    craft.nerve = element.number("nerve", zeroToOne);
    craft.radiusM = element.whole("radius-m", {6, 14});
    craft.cost = element.whole("cost", {1, resourceBounds.most});
    craft.technology = element.number("technology", resourceBounds, 0);
    craft.successor = readMaybeRef(element, "successor", rules.craft);
    for (const Element& disguise : element.children("poses-as")) {
        craft.posesAs = disguise.ref("id", rules.craft);
    }
    craft.salvage = readStocks(element, "salvage", rules);
}

void readCraft(const Element& element, CraftType& craft, const GeoRules& rules) {
    craft.name = element.text("name");
    craft.description = element.text("description", "");
    craft.role = element.choice<CraftRole>("role");
    craft.speed = {element.number("speed-kmh", speedBounds)};
    craft.hull = element.number("hull", hullBounds);
    craft.evasion = element.number("evasion", {0, 0.95}, 0);
    craft.sensors = {element.number("sensors-km", {2 * longestWeaponRange.value, sensorBounds.most})};
    craft.price = element.money("price");
    for (const Element& mount : element.children("mount")) {
        craft.weapons.push_back(mount.ref("weapon", rules.airWeapons));
    }
    element.rejectAboveLimit(craft.weapons.size(), limits::mounts, "mounts");
    if (craft.role == CraftRole::Ufo) {
        readUfoFigures(element, craft, rules);
        return;
    }
    craft.cruise = craft.speed;
    craft.forSale = element.flag("for-sale", true);
    craft.needs = readMaybeRef(element, "needs", rules.topics);
    craft.seats = element.whole("seats", {0, 32}, 0);
    craft.range = {element.number("range-km", {500, 1e6})};
    craft.upkeep = element.money("upkeep");
    craft.refuelling = element.duration("refuel-hours", hourBounds);
    craft.repairing = element.duration("repair-hours", hourBounds);
}

/// Needing more technology than the type before also rules out a circle of successors.
void checkSuccessors(const Element& root, const GeoRules& rules) {
    const std::vector<Element> elements = root.children("craft");
    for (std::size_t i = 0; i < elements.size(); ++i) {
        const CraftType& craft = rules.craft[i];
        if (craft.successor && craft.successor->technology <= craft.technology) {
            elements[i].reject("successor", "must be a UFO that needs more technology than this one");
        }
    }
}

} // namespace

void readCraftTypes(const Element& root, GeoRules& rules) {
    readCatalog(root, rules.airWeapons, readAirWeapon);
    readEach(root, rules.craft, rules, readCraft);
    checkSuccessors(root, rules);
}

} // namespace lw::rules
