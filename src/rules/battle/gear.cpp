#include "rules/battle/gear.hpp"

#include "rules/battle/readers.hpp"

namespace lw::rules {
namespace {

constexpr Bounds gearFactor{0.05, 20};
constexpr PerEnum<Slot, double> usualKg{{4, 7, 0.6, 0.5, 4, 1, 1, 0.5}};

void readGearWeapon(const Element& element, const BattleRules& rules, Gear& gear) {
    const bool armed = gear.slot == Slot::Weapon || gear.slot == Slot::Grenade || gear.slot == Slot::Smoke ||
                       gear.slot == Slot::Rocket;
    if (armed || element.has("weapon")) {
        gear.weapon = weaponFor(gear.slot, element, "weapon", rules);
    }
}

bool suits(const WeaponRule& weapon, Slot slot) {
    const bool lobbed = weapon.delivery == AttackMode::Lobbed;
    switch (slot) {
    case Slot::Weapon: return !lobbed && weapon.delivery != AttackMode::Rocket;
    case Slot::Grenade: return lobbed && weapon.blastM > 0;
    case Slot::Smoke: return lobbed && weapon.smokeM > 0;
    case Slot::Rocket: return weapon.delivery == AttackMode::Rocket;
    default: return false;
    }
}

} // namespace

Ref<WeaponRule> weaponFor(Slot slot, const Element& element, std::string_view name, const BattleRules& rules) {
    const Ref<WeaponRule> weapon = element.ref(name, rules.weapons);
    if (weapon && !suits(*weapon, slot)) {
        element.reject(name, "does not suit the " + std::string(nameOf(slot)) + " slot");
    }
    return weapon;
}

Gear readGear(const Element& element, const BattleRules& rules) {
    Gear gear{.slot = element.choice<Slot>("slot", Slot::Gadget)};
    readGearWeapon(element, rules, gear);
    gear.kg = element.number("kg", {0, 1000}, usualKg[gear.slot]);
    gear.frontArmour = element.number("front-armour", {0, 1000}, 0);
    gear.rearArmour = element.number("rear-armour", {0, 1000}, 0);
    gear.health = element.number("health", {0, 10'000}, 0);
    gear.nightSightM = element.number("night-sight-m", {-50, 50}, 0);
    gear.aim = element.number("aim", {-1, 1}, 0);
    gear.nerve = element.number("nerve", {-1, 1}, 0);
    gear.healsPerSecond = element.number("heals-per-second", {0, 1000}, 0);
    gear.stunDamage = element.number("stun-damage", {0, 10'000}, 0);
    gear.pace = element.number("pace", {0.2, 2}, 1);
    gear.visibility = element.number("visibility", gearFactor, 1);
    gear.sharpness = element.number("sharpness", gearFactor, 1);
    gear.damage = element.number("damage", gearFactor, 1);
    gear.aid = element.number("aid", gearFactor, 1);
    if (gear.slot == Slot::Armour) {
        const ArmourLook likeliest = likeliestArmourLook(gear.frontArmour);
        gear.look = {element.choice<ArmourShape>("shape", likeliest.shape),
                     element.choice<Finish>("finish", likeliest.finish)};
    }
    if (gear.slot == Slot::Baton && gear.stunDamage == 0) {
        element.reject("needs a stun-damage to be a baton");
    }
    return gear;
}

} // namespace lw::rules
