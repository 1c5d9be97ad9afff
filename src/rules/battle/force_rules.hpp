/// Who fights and with what: ground weapons, kinds of unit, the squad's roles and the alien races.
#pragma once

#include "rules/battle/ai_rules.hpp"

namespace lw::rules {

/// A `Lobbed` weapon flies over cover; a `Psionic` one needs sight and causes panic.
enum class Delivery : std::uint8_t { Bullet, Beam, Melee, Psionic, Rocket, Lobbed };
constexpr auto namesOf(Delivery /*tag*/) {
    return names("bullet", "beam", "melee", "psionic", "rocket", "lobbed");
}

struct WeaponRule {
    std::string id;
    std::string name;
    Delivery delivery = Delivery::Bullet;
    double damage = 0;
    double rangeM = 0;
    double spreadMrad = 0;  ///< The standard deviation of an ordinary shot's aim.
    double suppression = 0; ///< What a near miss adds to a level that is full at 1.
    double blastM = 0;
    double smokeM = 0;
    double fireChance = 0; ///< That a cell in the blast which can burn does.
    Duration interval{};
    Duration reload{};
    int magazine = 0; ///< 0 if it never needs reloading.
};

struct UnitRule {
    std::string id;
    std::string name;
    std::string counter; ///< For the player: how to beat it.
    Ref<CharacterRule> character;
    Ref<WeaponRule> weapon; ///< Nothing if it is unarmed.
    PerEnum<Ordnance, Ref<WeaponRule>> ordnance;
    PerEnum<Ordnance, int> carried;
    int medkits = 0;
    double stunDamage = 0; ///< Of a blow with its baton. One whose blows add up to its health is stunned.
    double health = 0;
    double frontArmour = 0; ///< Taken off each hit from ahead.
    double rearArmour = 0;
    double runMps = 0;
    double radiusM = 0;
    double nightSightM = 0;
    double visibility = 1; ///< Scales how fast it is noticed while it holds its fire.
    double sharpness = 1;  ///< Scales how fast it notices others.
    double aim = 0;
    double nerve = 0; ///< At 1 it never breaks.
    double healsPerSecond = 0;
    Ref<UnitRule> turnsKillsInto;
};

/// The unit, and so the loadout and character, of a soldier in a role. Its id is the role's name.
struct RoleRule {
    std::string id;
    Ref<UnitRule> unit;
};

struct RaceRule {
    struct Member {
        Ref<UnitRule> unit;
        double share = 0;
    };

    std::string id;
    std::string name;
    int fromDay = 0;
    Ref<UnitRule> trooper;           ///< Mans the guns, and makes up the numbers.
    Ref<WeaponRule> mountedGun;      ///< The gun of its emplacements.
    std::vector<Member> specialists; ///< Each takes its share of those who man no gun.
};

} // namespace lw::rules
