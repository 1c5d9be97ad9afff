/// What one piece of equipment does for whoever has it in a battle.
#pragma once

#include "core/fields.hpp"
#include "core/names.hpp"
#include "core/ref.hpp"
#include "rules/battle/looks.hpp"

#include <cstdint>

namespace lw::rules {

class Element;
struct BattleRules;
struct WeaponRule;

enum class Slot : std::uint8_t { Weapon, Armour, Grenade, Smoke, Rocket, Medkit, Baton, Gadget };
constexpr auto namesOf(Slot /*tag*/) {
    return names("weapon", "armour", "grenade", "smoke", "rocket", "medkit", "baton", "gadget");
}

/// As it starts, it changes nothing.
struct Gear {
    Slot slot = Slot::Gadget;
    MaybeRef<WeaponRule> weapon; ///< In the Weapon, Grenade, Smoke and Rocket slots.
    ArmourLook look;             ///< In the Armour slot.
    double kg = 0;               ///< Of one.

    // Added to the bearer's own.
    double frontArmour = 0;
    double rearArmour = 0;
    double health = 0;
    double nightSightM = 0;
    double aim = 0;
    double nerve = 0;
    double healsPerSecond = 0;
    double stunDamage = 0;

    // Multipliers.
    double pace = 1;
    double visibility = 1;
    double sharpness = 1;
    double damage = 1;
    double aid = 1; ///< Of the health that the bearer's first aid restores.

    void serialize(auto& archive, unsigned version) {
        fields(archive, slot, weapon, frontArmour, rearArmour, health, nightSightM, aim, nerve, healsPerSecond,
               stunDamage, pace, visibility, sharpness, damage, aid);
        if (version >= 2) {
            fields(archive, look, kg);
        }
    }
};

/// Reads a `<gear>` element. The ground weapons must have been read.
Gear readGear(const Element& element, const BattleRules& rules);

} // namespace lw::rules
