#include "rules/battle/readers.hpp"

namespace lw::rules {
namespace {

void readGroundWeapon(const Element& element, WeaponRule& weapon) {
    weapon.name = element.text("name");
    weapon.delivery = element.choice<Delivery>("delivery");
    weapon.damage = element.number("damage", {0, 10'000});
    weapon.rangeM = element.number("range-m", {1, 200});
    weapon.spreadMrad = element.number("spread-mrad", {0, 500}, 0);
    weapon.suppression = element.number("suppression", zeroToOne, 0);
    weapon.blastM = element.number("blast-m", {0, 20}, 0);
    weapon.smokeM = element.number("smoke-m", {0, 20}, 0);
    weapon.fireChance = element.number("fire-chance", zeroToOne, 0);
    weapon.interval = element.duration("interval-s", {0.1, 60});
    weapon.magazine = element.whole("magazine", {0, 1000}, 0);
    weapon.reload = element.duration("reload-s", {0, 60}, Duration{});
}

void readUnit(const Element& element, const BattleRules& rules, UnitRule& unit) {
    unit.name = element.text("name");
    unit.counter = element.text("counter", "");
    unit.character = element.ref("character", rules.characters);
    unit.weapon = optionalRef(element, "weapon", rules.weapons);
    for (const Element& carries : element.children("carries")) {
        const auto ordnance = carries.choice<Ordnance>("id");
        unit.ordnance[ordnance] = carries.ref("weapon", rules.weapons);
        unit.carried[ordnance] = carries.whole("count", {0, 100});
    }
    unit.medkits = element.whole("medkits", {0, 100}, 0);
    unit.stunDamage = element.number("stun-damage", {0, 10'000}, 0);
    unit.health = element.number("health", {1, 10'000});
    unit.frontArmour = element.number("front-armour", {0, 1000}, 0);
    unit.rearArmour = element.number("rear-armour", {0, 1000}, 0);
    unit.runMps = element.number("run-mps", {0.5, 9}, 4);
    unit.radiusM = element.number("radius-m", {0.1, 2}, 0.28);
    unit.nightSightM = element.number("night-sight-m", {5, 55}, 30);
    unit.visibility = element.number("visibility", {0.01, 10}, 1);
    unit.sharpness = element.number("sharpness", {0.01, 10}, 1);
    unit.aim = element.number("aim", zeroToOne, 0.5);
    unit.nerve = element.number("nerve", zeroToOne, 0.5);
    unit.healsPerSecond = element.number("heals-per-second", {0, 1000}, 0);
    unit.turnsKillsInto = optionalRef(element, "turns-kills-into", rules.units);
}

void readRace(const Element& element, const BattleRules& rules, RaceRule& race) {
    race.name = element.text("name");
    race.fromDay = element.whole("from-day", {0, 100'000});
    race.trooper = element.ref("trooper", rules.units);
    race.mountedGun = element.ref("mounted-gun", rules.weapons);
    for (const Element& specialist : element.children("specialist")) {
        race.specialists.push_back({specialist.ref("id", rules.units), specialist.number("share", zeroToOne)});
    }
}

} // namespace

void readForceRules(const Element& root, BattleRules& rules) {
    readCatalog(root, rules.weapons, readGroundWeapon);
    readCatalog(root, rules.units, [&](const Element& element, UnitRule& unit) { readUnit(element, rules, unit); });
    readOneForEach<Role>(root, rules.roles,
                         [&](const Element& element, RoleRule& role) { role.unit = element.ref("unit", rules.units); });
    readCatalog(root, rules.races, [&](const Element& element, RaceRule& race) { readRace(element, rules, race); });
    if (rules.races.empty()) {
        root.reject("needs at least one <race>");
    }
}

} // namespace lw::rules
