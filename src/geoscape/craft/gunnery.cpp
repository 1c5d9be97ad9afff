#include "geoscape/craft/gunnery.hpp"

#include <algorithm>

namespace lw::geoscape {

double hitChance(const rules::AirWeapon& weapon, Km gap, const rules::CraftType& target) {
    const double nearness = 1 - std::min(1.0, gap / weapon.range);
    return (weapon.accuracy + (1 - weapon.accuracy) * nearness / 2) * (1 - target.evasion);
}

bool fireAt(Flight& target, const rules::AirWeapon& weapon, Km gap, Random& random, const rules::Handling& shooter) {
    const double ease = weapon.guided ? target.handling.hitByGuided : target.handling.hitByGuns;
    const bool hit = random.chance(hitChance(weapon, gap, *target.type) * shooter.aim * ease);
    if (hit) {
        const double force = shooter.damage * (gap <= rules::Handling::closeRange ? shooter.nearDamage : 1);
        target.damage += weapon.damage * force * target.handling.harm * random.between(0.75, 1.25);
    }
    return hit;
}

} // namespace lw::geoscape
