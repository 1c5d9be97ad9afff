#include "battle/soldier_profile.hpp"

#include <algorithm>

namespace lw::battle {

Profile soldierProfile(const SoldierSetup& soldier, const rules::RoleRule& role, const rules::LoadRules& load) {
    Profile profile = profileOf(*role.unit);
    profile.aim = std::clamp(soldier.skills.aim, 0.0, 1.0);
    profile.nerve = std::clamp(soldier.skills.nerve, 0.0, 1.0);
    profile.stealth = std::clamp(soldier.skills.stealth, 0.0, 1.0);
    if (soldier.kit) {
        profile = profile.stripped();
        profile.weapon = role.sidearm;
    }
    // What a perk brings comes first, so that better gear of its kind in the kit replaces it.
    profile.qualities = soldier.qualities;
    soldier.qualities.forEach([&](const rules::Quality& quality) { profile.equip(quality.gear); });
    double kg = 0;
    for (const Issued& issued : soldier.kit.value_or(Kit())) {
        profile.equip(issued.gear, issued.count);
        kg += issued.gear.kg * issued.count;
    }
    const double excess = load.excessKg(kg, soldier.qualities);
    profile.runMps *= load.paceWith(excess);
    profile.noise = load.noiseWith(excess) * soldier.qualities.product(&rules::Quality::noise);
    return profile;
}

} // namespace lw::battle
