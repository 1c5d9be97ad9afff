/// The numbers with which one agent fights: those of its unit, as changed by its gear and by what is known of it.
#pragma once

#include "battle/comms/terms.hpp"
#include "rules/battle/force_rules.hpp"
#include "rules/battle/gear.hpp"
#include "rules/battle/qualities.hpp"

namespace lw::battle {

/// A member that rules::UnitRule also has means the same here.
struct Profile {
    MaybeRef<rules::WeaponRule> weapon;
    PerEnum<Ordnance, MaybeRef<rules::WeaponRule>> ordnance;
    PerEnum<Ordnance, int> carried;
    int medkits = 0;
    double stunDamage = 0;
    double health = 1;
    double frontArmour = 0;
    double rearArmour = 0;
    double runMps = 0;
    double nightSightM = 0;
    double visibility = 1;
    double sharpness = 1;
    double healsPerSecond = 0;
    double aim = 0.5;
    double nerve = 0.5;
    double stealth = 0.5;
    double damage = 1;   ///< Scales what it deals.
    double weakSpot = 1; ///< Scales what it is dealt.
    double aid = 1;
    bool turnsKills = false;
    rules::ArmourLook armourLook;
    double noise = 1; ///< Scales how far its footsteps carry.
    rules::Qualities qualities;

    /// Without its weapon, armour, ordnance, medkits and baton.
    Profile stripped() const;

    /// `count` is of what gets used up. A weapon replaces the one in its slot.
    void equip(const rules::Gear& gear, int count = 1);

    void applyWeakness(const rules::Weakness& weakness);

    void serialize(auto& archive, unsigned version) {
        fields(archive, weapon, ordnance, carried, medkits, stunDamage, health, frontArmour, rearArmour, runMps,
               nightSightM, visibility, sharpness, healsPerSecond, aim, nerve, stealth, damage, weakSpot, aid,
               turnsKills);
        if (version >= 2) {
            fields(archive, armourLook, noise, qualities);
        } else {
            armourLook = rules::likeliestArmourLook(frontArmour);
        }
        checkLoaded(health > 0, "someone in the battle has no body");
    }
};

Profile profileOf(const rules::UnitRule& unit);

rules::Slot slotOf(Ordnance ordnance);

} // namespace lw::battle
