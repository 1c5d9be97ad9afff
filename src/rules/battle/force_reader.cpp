#include "rules/battle/readers.hpp"

#include <algorithm>
#include <numeric>

namespace lw::rules {
namespace {

/// The look that tells most of how a weapon fights.
GunLook likeliestGunLook(const WeaponRule& weapon) {
    const std::array<std::pair<bool, GunShape>, 6> signs{
        {{weapon.pellets > 1, GunShape::Shotgun},
         {weapon.interval < 250ms, GunShape::MachineGun},
         {weapon.interval > 1s && weapon.rangeM > 50, GunShape::LongRifle},
         {weapon.rangeM <= 30, GunShape::Pistol},
         {weapon.rangeM <= 50, GunShape::Carbine},
         {true, GunShape::Rifle}}};
    const Finish solid = weapon.pierce > 0.3 ? Finish::Lattice : Finish::Plain;
    return {std::ranges::find(signs, true, &std::pair<bool, GunShape>::first)->second,
            weapon.delivery == AttackMode::Beam ? Finish::Ember : solid};
}

GunSound likeliestSound(const WeaponRule& weapon) {
    using enum GunSound;
    if (weapon.delivery != AttackMode::Bullet) {
        return PerEnum<AttackMode, GunSound>{{Rifle, Beam, Strike, Dirge, Rocket, Strike}}[weapon.delivery];
    }
    constexpr PerEnum<GunShape, GunSound> byShape{{Rifle, Rifle, Rifle, HeavyGun, MachineGun, Shotgun}};
    return weapon.look.finish == Finish::Lattice ? Coil : byShape[weapon.look.shape];
}

void readGroundWeapon(const Element& element, WeaponRule& weapon) {
    weapon.name = element.text("name");
    weapon.delivery = element.choice<AttackMode>("delivery");
    weapon.damage = element.number("damage", {0, 10'000});
    weapon.rangeM = element.number("range-m", {1, 200});
    weapon.spreadMrad = element.number("spread-mrad", {0, 500}, 0);
    weapon.suppression = element.number("suppression", zeroToOne, 0);
    weapon.pierce = element.number("pierce", zeroToOne, 0);
    weapon.pellets = element.whole("pellets", {1, 20}, 1);
    weapon.blastM = element.number("blast-m", {0, 20}, 0);
    weapon.smokeM = element.number("smoke-m", {0, 20}, 0);
    weapon.fireChance = element.number("fire-chance", zeroToOne, 0);
    weapon.interval = element.duration("interval-s", {0.1, 60});
    weapon.magazine = element.whole("magazine", {0, 1000}, 0);
    weapon.reload = element.duration("reload-s", {0, 60}, Duration{});
    const GunLook likeliest = likeliestGunLook(weapon);
    weapon.look = {element.choice<GunShape>("shape", likeliest.shape),
                   element.choice<Finish>("finish", likeliest.finish)};
    weapon.sound = element.choice<GunSound>("sound", likeliestSound(weapon));
}

Weakness readWeakness(const Element& element) {
    constexpr Bounds factor{0, 20};
    return {.note = element.text("note"),
            .weakSpot = element.number("weak-spot", factor, 1),
            .visibility = element.number("visibility", factor, 1),
            .healing = element.number("healing", factor, 1),
            .damage = element.number("damage", factor, 1),
            .frontArmour = element.number("front-armour", factor, 1),
            .stopsTurning = element.flag("stops-turning", false)};
}

void readSway(const Element& element, const BattleRules& rules, UnitRule& unit) {
    unit.steadiesM = element.number("steadies-m", {0, 200}, 0);
    unit.chargingHarm = element.number("charging-harm", {0, 10}, 1);
    unit.shieldedBy = optionalRef(element, "shielded-by", rules.units);
    unit.seat = element.flag("seat", false);
    for (const Element& summoned : element.children("summons")) {
        unit.summons.units.push_back(summoned.ref("id", rules.units));
    }
    if (!unit.summons.units.empty()) {
        unit.summons.period = element.duration("summon-s", {1, 900});
        unit.summons.most = element.whole("summon-most", {0, 32});
    }
}

/// The shape that tells most of how a unit fights.
Physique likeliestPhysique(const UnitRule& unit) {
    const AttackMode delivery = unit.weapon ? unit.weapon->delivery : AttackMode::Melee;
    const std::array<std::pair<bool, Physique>, 8> signs{
        {{unit.runMps == 0, Physique::Growth},
         {unit.radiusM > 0.5, Physique::Walker},
         {unit.steadiesM > 0, Physique::Officer},
         {delivery == AttackMode::Psionic, Physique::Robed},
         {delivery == AttackMode::Melee && unit.runMps > 4, Physique::Crawler},
         {delivery == AttackMode::Melee, Physique::Shambler},
         {unit.visibility < 0.5, Physique::Wraith},
         {unit.healsPerSecond > 0, Physique::Brute}}};
    for (const auto& [shown, physique] : signs) {
        if (shown) {
            return physique;
        }
    }
    return Physique::Trooper;
}

/// One that does not say how it looks gets colours of its own from its id.
void readLooks(const Element& element, UnitRule& unit) {
    const int letters = std::accumulate(unit.id.begin(), unit.id.end(), 0,
                                        [](int sum, unsigned char letter) { return (sum * 31 + letter) % 240; });
    unit.hueDegrees = element.number("hue-degrees", {0, 360}, element.has("physique") ? 0 : 60 + letters);
    unit.physique = element.choice<Physique>("physique", likeliestPhysique(unit));
}

VehicleRule readVehicle(const Element& element, const BattleRules& rules) {
    VehicleRule vehicle{.lengthM = element.number("length-m", {0.3, 7}),
                        .widthM = element.number("width-m", {0.3, 3}),
                        .heightM = element.number("height-m", {0.2, 5}),
                        .altitudeM = element.number("altitude-m", {0, 20}, 0),
                        .turnDegreesPerSecond = element.number("turn-degrees-per-second", {10, 900}),
                        .sideArmour = element.number("side-armour", {0, 1000}, 0),
                        .crushes = element.number("crushes", {0, 1000}, 0),
                        .seats = element.whole("seats", {0, 12}, 0),
                        .crew = optionalRef(element, "crew", rules.units),
                        .mayUnload = element.flag("may-unload", true),
                        .shape = element.choice<VehicleShape>("shape")};
    if (vehicle.crew) {
        vehicle.crewCount = element.whole("crew-count", {1, static_cast<double>(std::max(1, vehicle.seats))}, 1);
    }
    if (vehicle.crewCount > vehicle.seats || (vehicle.flies() && vehicle.seats > 0)) {
        element.reject("seats", "must hold its crew, and be none if it flies");
    }
    return vehicle;
}

void readStages(const Element& element, const BattleRules& rules, UnitRule& unit) {
    for (const Element& stage : element.children("stage")) {
        const double most = unit.stages.empty() ? 1 : unit.stages.back().below;
        unit.stages.push_back({stage.id(), stage.text("note"), stage.number("below", {0, most}),
                               stage.ref("weapon", rules.weapons), stage.whole("summons", {0, 8}, 0)});
    }
}

void readUnit(const Element& element, const BattleRules& rules, UnitRule& unit) {
    unit.name = element.text("name");
    unit.counter = element.text("counter", "");
    unit.bareName = element.text("bare-name", "");
    unit.sightedAs = element.text("sighted-as", "");
    unit.firstSight = element.text("first-sight", "");
    unit.civilian = element.flag("civilian", true);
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
    unit.runMps = element.number("run-mps", {0, 9}, 4);
    unit.radiusM = element.number("radius-m", {0.1, 2}, 0.28);
    unit.nightSightM = element.number("night-sight-m", {5, 55}, 30);
    unit.visibility = element.number("visibility", {0.01, 10}, 1);
    unit.sharpness = element.number("sharpness", {0.01, 10}, 1);
    unit.aim = element.number("aim", zeroToOne, 0.5);
    unit.nerve = element.number("nerve", zeroToOne, 0.5);
    unit.healsPerSecond = element.number("heals-per-second", {0, 1000}, 0);
    unit.turnsKillsInto = optionalRef(element, "turns-kills-into", rules.units);
    readSway(element, rules, unit);
    readStages(element, rules, unit);
    if (const auto vehicle = element.children("vehicle").empty() ? std::nullopt : element.child("vehicle")) {
        unit.vehicle = readVehicle(*vehicle, rules);
    }
    readLooks(element, unit);
    if (const auto weakness = element.children("weakness").empty() ? std::nullopt : element.child("weakness")) {
        unit.weakness = readWeakness(*weakness);
    }
}

void readRole(const Element& element, const BattleRules& rules, RoleRule& role) {
    role.unit = element.ref("unit", rules.units);
    if (role.unit && role.unit->vehicle) {
        element.reject("unit", "must not be a vehicle");
    }
    role.sidearm = weaponFor(Slot::Weapon, element, "sidearm", rules);
    role.alienCharacter = optionalRef(element, "alien-character", rules.characters);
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

Ref<UnitRule> readVehicleRef(const Element& element, std::string_view name, const BattleRules& rules) {
    const Ref<UnitRule> unit = element.ref(name, rules.units);
    if (unit && !unit->vehicle) {
        element.reject(name, "must be a unit with a <vehicle>");
    }
    return unit;
}

void readForceRules(const Element& root, BattleRules& rules) {
    readCatalog(root, rules.weapons, readGroundWeapon);
    readCatalog(root, rules.units, [&](const Element& element, UnitRule& unit) { readUnit(element, rules, unit); });
    readOneForEach<Role>(root, rules.roles,
                         [&](const Element& element, RoleRule& role) { readRole(element, rules, role); });
    readCatalog(root, rules.races, [&](const Element& element, RaceRule& race) { readRace(element, rules, race); });
    if (rules.races.empty()) {
        root.reject("needs at least one <race>");
    }
}

} // namespace lw::rules
