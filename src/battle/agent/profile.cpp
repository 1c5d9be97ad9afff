#include "battle/agent/profile.hpp"

#include "battle/field/sight.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// Any faster, and a stride could skip a cell.
constexpr double fastestMps = 9;
constexpr double leastNightSightM = 5;
/// The factors of a soldier's gear multiply, and eight of the largest would be beyond what a save holds.
constexpr double largestFactor = 10'000;

} // namespace

Profile Profile::stripped() const {
    Profile bare = *this;
    bare.weapon = {};
    bare.ordnance = {};
    bare.carried = {};
    bare.medkits = 0;
    bare.stunDamage = bare.frontArmour = bare.rearArmour = 0;
    bare.armourLook = {};
    return bare;
}

void Profile::equip(const rules::Gear& gear, int count) {
    if (count <= 0) {
        return;
    }
    if (gear.slot == rules::Slot::Weapon) {
        weapon = gear.weapon;
    } else if (gear.slot == rules::Slot::Armour) {
        armourLook = gear.look;
    }
    for (const Ordnance kind : allOf<Ordnance>()) {
        if (gear.slot == slotOf(kind)) {
            ordnance[kind] = gear.weapon;
            carried[kind] += count;
        }
    }
    medkits += gear.slot == rules::Slot::Medkit ? count : 0;
    stunDamage += gear.stunDamage;
    health = std::max(1.0, health + gear.health);
    frontArmour += gear.frontArmour;
    rearArmour += gear.rearArmour;
    runMps = std::min(fastestMps, runMps * gear.pace);
    nightSightM = std::clamp(nightSightM + gear.nightSightM, leastNightSightM, daySightM);
    visibility = std::min(largestFactor, visibility * gear.visibility);
    sharpness = std::min(largestFactor, sharpness * gear.sharpness);
    healsPerSecond += gear.healsPerSecond;
    aim = std::clamp(aim + gear.aim, 0.0, 1.0);
    nerve = std::clamp(nerve + gear.nerve, 0.0, 1.0);
    damage = std::min(largestFactor, damage * gear.damage);
    aid = std::min(largestFactor, aid * gear.aid);
}

void Profile::applyWeakness(const rules::Weakness& weakness) {
    weakSpot *= weakness.weakSpot;
    visibility *= weakness.visibility;
    healsPerSecond *= weakness.healing;
    damage *= weakness.damage;
    frontArmour *= weakness.frontArmour;
    turnsKills = turnsKills && !weakness.stopsTurning;
}

Profile profileOf(const rules::UnitRule& unit) {
    Profile profile{.weapon = unit.weapon,
                    .carried = unit.carried,
                    .medkits = unit.medkits,
                    .stunDamage = unit.stunDamage,
                    .health = unit.health,
                    .frontArmour = unit.frontArmour,
                    .rearArmour = unit.rearArmour,
                    .runMps = unit.runMps,
                    .nightSightM = unit.nightSightM,
                    .visibility = unit.visibility,
                    .sharpness = unit.sharpness,
                    .healsPerSecond = unit.healsPerSecond,
                    .aim = unit.aim,
                    .nerve = unit.nerve,
                    .turnsKills = static_cast<bool>(unit.turnsKillsInto),
                    .armourLook = rules::likeliestArmourLook(unit.frontArmour)};
    std::ranges::copy(unit.ordnance.values, profile.ordnance.values.begin());
    return profile;
}

rules::Slot slotOf(Ordnance ordnance) {
    using rules::Slot;
    constexpr PerEnum<Ordnance, Slot> slots{{Slot::Grenade, Slot::Smoke, Slot::Rocket}};
    return slots[ordnance];
}

} // namespace lw::battle
