/// The rules of shooting in the air.
#pragma once

#include "core/random.hpp"
#include "geoscape/craft/machine/flight.hpp"

namespace lw::geoscape {

/// Rises as the gap closes, and falls with the target's evasion.
double hitChance(const rules::AirWeapon& weapon, Km gap, const rules::CraftType& target);

/// Fires one round at `target`, and returns whether it hit. A hit does 75% to 125% of the weapon's damage.
bool fireAt(Flight& target, const rules::AirWeapon& weapon, Km gap, Random& random,
            const rules::Handling& shooter = {});

/// Fires every weapon that is loaded, ready and in range, until the target falls, and calls `onShot(weapon, hit)` for
/// each.
void fireWeapons(Flight& shooter, Flight& target, Km gap, GameTime now, Random& random, const auto& onShot) {
    for (Mount& mount : shooter.mounts) {
        if (mount.rounds > 0 && mount.readyAt <= now && gap <= mount.weapon->range && target.hullLeft() > 0) {
            --mount.rounds;
            mount.readyAt = now + mount.weapon->reload;
            const double before = target.damage;
            onShot(mount.weapon, fireAt(target, *mount.weapon, gap, random, shooter.handling));
            target.cripplingHits += shooter.cripples ? std::min<double>(target.damage, target.type->hull) - before : 0;
            if (shooter.cripples && target.hullLeft() <= 0 && 2 * target.cripplingHits >= target.type->hull) {
                target.damage = target.type->hull;
                target.crippled = true;
            }
        }
    }
}

} // namespace lw::geoscape
