/// How weapons and armour are drawn on those who bear them. None of it changes a fight.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::rules {

/// What a thing is made of, which gives it its colours.
enum class Finish : std::uint8_t { Plain, Lattice, Ember };
constexpr auto namesOf(Finish /*tag*/) {
    return names("plain", "lattice", "ember");
}

enum class GunShape : std::uint8_t { Pistol, Carbine, Rifle, LongRifle, MachineGun, Shotgun };
constexpr auto namesOf(GunShape /*tag*/) {
    return names("pistol", "carbine", "rifle", "long-rifle", "machine-gun", "shotgun");
}

struct GunLook {
    GunShape shape = GunShape::Rifle;
    Finish finish = Finish::Plain;
};

enum class GunSound : std::uint8_t {
    Rifle,
    HeavyGun,
    Shotgun,
    MachineGun,
    Coil,
    Ember,
    Beam,
    Needle,
    Horn,
    Dirge,
    Strike,
    Rocket
};
constexpr auto namesOf(GunSound /*tag*/) {
    return names("rifle", "heavy-gun", "shotgun", "machine-gun", "coil", "ember", "beam", "needle", "horn", "dirge",
                 "strike", "rocket");
}

enum class ArmourShape : std::uint8_t { None, Light, Medium, Heavy };
constexpr auto namesOf(ArmourShape /*tag*/) {
    return names("none", "light", "medium", "heavy");
}

struct ArmourLook {
    ArmourShape shape = ArmourShape::None;
    Finish finish = Finish::Plain;

    friend constexpr bool operator==(ArmourLook, ArmourLook) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, shape, finish); }
};

/// For armour that does not say how it looks.
constexpr ArmourLook likeliestArmourLook(double frontArmour) {
    using enum ArmourShape;
    if (frontArmour >= 8) {
        return {frontArmour < 12 ? Medium : Heavy, frontArmour < 14 ? Finish::Lattice : Finish::Ember};
    }
    if (frontArmour >= 4) {
        return {frontArmour < 7 ? Medium : Heavy};
    }
    return {frontArmour > 0 ? Light : None};
}

} // namespace lw::rules
