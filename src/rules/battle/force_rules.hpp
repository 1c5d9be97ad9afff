/// Who fights and with what: ground weapons, kinds of unit, the squad's roles and the alien races.
#pragma once

#include "rules/battle/ai_rules.hpp"
#include "rules/battle/looks.hpp"

#include <optional>

namespace lw::rules {

/// A `Lobbed` weapon flies over cover; a `Psionic` one needs sight and causes panic.
enum class AttackMode : std::uint8_t { Bullet, Beam, Melee, Psionic, Rocket, Lobbed };
constexpr auto namesOf(AttackMode /*tag*/) {
    return names("bullet", "beam", "melee", "psionic", "rocket", "lobbed");
}

struct WeaponRule {
    std::string id;
    std::string name;
    AttackMode delivery = AttackMode::Bullet;
    double damage = 0;
    double rangeM = 0;
    double spreadMrad = 0;  ///< The standard deviation of an ordinary shot's aim.
    double suppression = 0; ///< What a near miss adds to a level that is full at 1.
    double pierce = 0;      ///< The share of armour that it ignores.
    double blastM = 0;
    double smokeM = 0;
    double fireChance = 0; ///< That a cell in the blast which can burn does.
    Duration interval{};
    Duration reload{};
    int magazine = 0; ///< 0 if it never needs reloading.
    int pellets = 1;  ///< In one shot. Each is aimed, and does its damage, by itself.
    GunLook look;
    GunSound sound = GunSound::Rifle;
};

/// The shape in which an alien is drawn.
enum class Physique : std::uint8_t { Trooper, Robed, Crawler, Shambler, Walker, Wraith, Brute, Officer, Growth };
constexpr auto namesOf(Physique /*tag*/) {
    return names("trooper", "robed", "crawler", "shambler", "walker", "wraith", "brute", "officer", "growth");
}

/// What the squad gains against a unit once it has been studied. The numbers are multipliers.
struct Weakness {
    std::string note;    ///< For the player.
    double weakSpot = 1; ///< Of the damage that it is dealt.
    double visibility = 1;
    double healing = 1;
    double damage = 1; ///< Of the damage that it deals.
    double frontArmour = 1;
    bool stopsTurning = false;
};

struct UnitRule;

/// Those whom a unit calls to its side while it is in a fight.
struct Summons {
    std::vector<Ref<UnitRule>> units;
    Duration period{};
    int most = 0;
};

enum class VehicleShape : std::uint8_t { ArmouredCar, Car, Drone, Strider };
constexpr auto namesOf(VehicleShape /*tag*/) {
    return names("armoured-car", "car", "drone", "strider");
}

/// What makes a unit a vehicle. Its front and rear armour are the unit's.
struct VehicleRule {
    double lengthM = 0;
    double widthM = 0;
    double heightM = 0;
    double altitudeM = 0; ///< One that has any flies.
    double turnDegreesPerSecond = 0;
    double sideArmour = 0;
    double crushes = 0; ///< The strength of the strongest thing that it drives through.
    int seats = 0;      ///< One that has any needs someone in it to move or fire.
    Ref<UnitRule> crew; ///< Those who come with it. May be nothing.
    int crewCount = 0;
    bool mayUnload = true; ///< Whether those in it may bail out.
    VehicleShape shape = VehicleShape::Car;

    bool flies() const { return altitudeM > 0; }
};

/// How a unit fights once it has less than some share of its health left.
struct FightingStage {
    std::string id;
    std::string note; ///< For the player, when it begins.
    double below = 0;
    Ref<WeaponRule> weapon;
    int summons = 0; ///< It calls this many at once.
};

struct UnitRule {
    std::string id;
    std::string name;
    std::string counter;    ///< For the player: how to beat it.
    std::string bareName;   ///< Without an article, for a sentence that has its own. Empty if that is its name.
    std::string sightedAs;  ///< Its name until a campaign has fought it. Empty if it is known from the first.
    std::string firstSight; ///< What the squad reports on first seeing it clearly.
    bool civilian = true;   ///< Whether, among the people of an objective, it counts as one.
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
    double steadiesM = 0;     ///< Mates this near shake off fire and fear.
    double chargingHarm = 1;  ///< Multiplies a hit that it takes while it charges the attacker.
    Ref<UnitRule> shieldedBy; ///< While one of these fights, little harms it.
    Summons summons;
    bool seat = false; ///< Its side never breaks while it lives, and dies with it. It cannot be stunned.
    Weakness weakness;
    std::vector<FightingStage> stages; ///< In the order in which they come.
    std::optional<VehicleRule> vehicle;
    Physique physique = Physique::Trooper;
    double hueDegrees = 0; ///< By which the colours of its physique are turned.
};

/// The unit, and so the loadout and character, of a soldier in a role. Its id is the role's name.
struct RoleRule {
    std::string id;
    Ref<UnitRule> unit;
    Ref<WeaponRule> sidearm;           ///< For a soldier whose kit has no weapon.
    Ref<CharacterRule> alienCharacter; ///< That of an alien whose leader gives it the role.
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
