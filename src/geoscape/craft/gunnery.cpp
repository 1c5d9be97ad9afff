#include "geoscape/craft/gunnery.hpp"

#include "geoscape/common/clock.hpp"

#include <algorithm>

namespace lw::geoscape {
namespace {

/// The damage that a weapon is expected to do over `span`, from the range at which a cautious pilot fires.
double expectedDamage(const rules::AirWeapon& weapon, int rounds, Duration span, const rules::CraftType& target) {
    const auto shots = std::min<Duration::rep>(rounds, 1 + span / std::max(weapon.reload, tickLength));
    return static_cast<double>(shots) * weapon.damage * hitChance(weapon, weapon.range * 0.7, target);
}

} // namespace

double hitChance(const rules::AirWeapon& weapon, Km gap, const rules::CraftType& target) {
    const double nearness = 1 - std::min(1.0, gap / weapon.range);
    return (weapon.accuracy + (1 - weapon.accuracy) * nearness / 2) * (1 - target.evasion);
}

bool fireAt(Flight& target, const rules::AirWeapon& weapon, Km gap, Random& random) {
    const bool hit = random.chance(hitChance(weapon, gap, *target.type));
    if (hit) {
        target.damage += weapon.damage * random.between(0.75, 1.25);
    }
    return hit;
}

double oddsAgainst(std::span<const Flight* const> wing, const rules::CraftType& ufo) {
    // The fight lasts until the UFO has driven off the whole wing, or the wing has run out of time.
    constexpr Duration usualFight = 4min;
    double bearable = 0;
    double suffered = 0;
    for (const Flight* aircraft : wing) {
        bearable += std::max(0.0, aircraft->type->hull * aircraft->nerve() - aircraft->damage);
        for (const auto& weapon : ufo.weapons) {
            const bool outreached = weapon->range < aircraft->reach().value_or(Km{}) * 0.7;
            suffered += expectedDamage(*weapon, weapon->rounds, usualFight, *aircraft->type) * (outreached ? 0.3 : 1) /
                        static_cast<double>(wing.size());
        }
    }
    const Duration fight = suffered > bearable ? scaled(usualFight, bearable / suffered) : usualFight;
    double dealt = 0;
    for (const Flight* aircraft : wing) {
        for (const Mount& mount : aircraft->mounts) {
            dealt += expectedDamage(*mount.weapon, mount.rounds, fight, ufo);
        }
    }
    // Luck spreads the result about the expected damage; this curve gives even odds where that just equals the hull.
    const double ratio = dealt / ufo.hull;
    const double edge = ratio * ratio * ratio * ratio * ratio;
    return edge / (1 + edge);
}

} // namespace lw::geoscape
