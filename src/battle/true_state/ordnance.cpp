#include "battle/true_state/ordnance.hpp"

#include "battle/true_state/harm.hpp"
#include "battle/true_state/perception.hpp"
#include "battle/true_state/shooting.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

using rules::WeaponRule;

constexpr double rocketMps = 45;
constexpr Duration fuse = 2s;
constexpr Duration chargeFuse = 3s;
constexpr double safetyMarginM = 2;
constexpr double alarmM = 18;
constexpr double arcHeightM = 2.5;
constexpr double highestThrowM = 9;
constexpr double fuelSuppression = 0.6;
constexpr double fuelFireChance = 0.5;

bool isLobbed(const WeaponRule& weapon) {
    return weapon.delivery == rules::AttackMode::Lobbed;
}

/// Under the sky a grenade can be thrown high, over a wall or onto a roof.
bool arcIsClear(const Field& field, Spot from, Spot at) {
    if (field.at(from).room != 0 || field.at(at).room != 0) {
        return false;
    }
    const AirPoint hand = above(field, from, 2);
    const AirPoint end = above(field, at, 0.5);
    const double topM = std::max(hand.altitudeM, end.altitudeM) + arcHeightM;
    const AirPoint rising{hand.at + (end.at - hand.at) * 0.3, topM};
    const AirPoint falling{hand.at + (end.at - hand.at) * 0.75, topM};
    return topM - hand.altitudeM <= highestThrowM && pathOfShot(field, hand, rising).whole &&
           pathOfShot(field, rising, falling).whole && pathOfShot(field, falling, end).whole;
}

/// Where a missile that is sent towards `at` comes down. A lobbed one goes over low cover, through a door or a window,
/// or in an arc.
Spot impactOf(const Field& field, Spot from, const WeaponRule& weapon, Spot at) {
    const AirPoint start = above(field, from, 1.5);
    const AirPoint end = above(field, at, isLobbed(weapon) ? 1.5 : 1);
    const ShotPath path = pathOfShot(field, start, end);
    if (path.whole || (isLobbed(weapon) && (pathOfShot(field, above(field, from, 2.5), above(field, at, 2.5)).whole ||
                                            arcIsClear(field, from, at)))) {
        return isLobbed(weapon) ? field.settled(at) : at;
    }
    const double share = std::max(0.0, path.metres - 0.5) / std::max(0.5, distance(from, at));
    const Spot stop = spotOf(
        field, {start.at + (end.at - start.at) * share, start.altitudeM + (end.altitudeM - start.altitudeM) * share});
    return isLobbed(weapon) ? field.settled(stop) : stop;
}

/// From a burst to someone, counting the storeys between.
double metresBetween(Spot burst, Spot someone) {
    const double upM = storeyM * (burst.level - someone.level);
    return std::sqrt(dot(burst - someone, burst - someone) + upM * upM);
}

/// Whether one is indoors, with a floor between it and the other.
bool isOnAnotherFloor(const Field& field, Spot burst, Spot someone) {
    return burst.level != someone.level && field.at(burst).room != 0 && field.at(someone).room != 0 &&
           !pathOfShot(field, above(field, burst, 1), above(field, someone, 1)).whole;
}

bool isSheltered(const Field& field, Spot burst, const Agent& someone) {
    return !pathOfShot(field, above(field, burst, 1), someone.eye(field)).whole;
}

/// Whether anyone whom the agent must not hurt is near the burst, and also `isExposed`.
bool isFriendNear(const BattleState& state, const Agent& agent, Spot burst, double metres, auto isExposed) {
    return std::ranges::any_of(state.agents, [&](const Agent& other) {
        // Those who are running towards it will be nearer by the time that it goes off.
        const Spot soon = other.body.position + (other.body.position - other.body.previous) * 20;
        const bool spared = !agent.isEnemyOf(other) || state.boards[agent.side].spares(other.id);
        return ((other.isInTheOpen() && !other.flies()) || other.body.status == Status::Down) && spared &&
               std::min(metresBetween(burst, other.body.position), metresBetween(burst, soon)) <= metres &&
               isExposed(other);
    });
}

bool wouldCatchFriend(const BattleState& state, const Agent& agent, const WeaponRule& weapon, Spot impact) {
    if (weapon.damage == 0) {
        return false;
    }
    return (!isLobbed(weapon) && friendInLine(state, agent, impact, weapon.spreadMrad)) ||
           isFriendNear(state, agent, impact, weapon.blastM + safetyMarginM, [&](const Agent& other) {
               return !isOnAnotherFloor(state.field, impact, other.body.position);
           });
}

/// As far into a room as an arm reaches from its doorway.
Cell pastTheFrame(const Field& field, Cell doorway, RoomNumber room) {
    for (const Cell way : std::span(neighbours).first(4)) {
        if (field.walkable(doorway + way) && field[doorway + way].room == room) {
            return doorway + way;
        }
    }
    return doorway;
}

struct Burst {
    Spot centre;
    double radiusM = 0;
    double damage = 0;
    double suppression = 0;
    double pierce = 0;
    double fireChance = 0;
    AgentId thrower; ///< Nobody, if it is fuel that has gone up.
};

void shake(BattleState& state, const Burst& burst, Agent& victim) {
    const double hullM = victim.unit->vehicle ? victim.unit->vehicle->widthM / 2 : 0;
    const double metres = std::max(0.0, metresBetween(burst.centre, victim.body.position) - hullM) + victim.altitudeM();
    if (!victim.isInTheOpen() || metres > alarmM) {
        return;
    }
    const bool thrown = state.has(burst.thrower);
    const bool expected = thrown && !victim.isEnemyOf(state[burst.thrower]);
    const bool sheltered = metres >= 2 * burst.radiusM || isSheltered(state.field, burst.centre, victim);
    if (expected && sheltered) {
        return;
    }
    if (!expected || metres < burst.radiusM) {
        state.alarm(victim, Cause::Explosion, burst.centre, burst.thrower);
    }
    if (metres < 2 * burst.radiusM) {
        suppress(state, victim, burst.suppression, burst.centre, burst.thrower);
    }
    if (metres >= burst.radiusM || sheltered) {
        return;
    }
    const double damage = burst.damage * (1 - metres / burst.radiusM);
    if (thrown) {
        wound(state, victim, damage, burst.centre, state[burst.thrower], burst.pierce, HitBy::Blast);
    } else {
        injure(state, victim, std::max(0.0, damage - victim.profile.rearArmour));
    }
}

void setOff(BattleState& state, const Burst& burst) {
    state.effects.blasts.push_back({state.now, burst.centre, burst.radiusM});
    for (Agent& victim : state.agents) {
        shake(state, burst, victim);
    }
    state.field.blast(burst.centre, burst.radiusM, burst.damage, burst.fireChance, state.random);
}

void explode(BattleState& state, const Missile& missile) {
    const WeaponRule& weapon = *missile.weapon;
    state.record(state[missile.thrower].side == Faction::Squad, Exploded{weapon.id, missile.to});
    if (weapon.smokeM > 0) {
        state.field.raiseSmoke(missile.to, weapon.smokeM);
    }
    if (weapon.blastM > 0) {
        setOff(state, {missile.to, weapon.blastM, weapon.damage, weapon.suppression, weapon.pierce, weapon.fireChance,
                       missile.thrower});
    }
}

} // namespace

void detonate(BattleState& state, const Detonation& fuel) {
    const rules::FeatureRule& rule = state.field.types().ruleOf(fuel.feature);
    // It is heard all over the field.
    state.record(true, Exploded{rule.id, fuel.centre});
    setOff(state, {fuel.centre, rule.traits.blastM, rule.traits.blastDamage, fuelSuppression, 0, fuelFireChance});
}

ThrowCheck checkThrow(const BattleState& state, const Agent& agent, Ordnance ordnance, Spot at) {
    if (agent.arms.ordnance[ordnance] <= 0 || !agent.profile.ordnance[ordnance]) {
        return ThrowCheck::NoneLeft;
    }
    const WeaponRule& weapon = *agent.profile.ordnance[ordnance];
    if (!within(agent.body.position, at, weapon.rangeM)) {
        return ThrowCheck::TooFar;
    }
    const Spot impact = impactOf(state.field, agent.body.position, weapon, at);
    if (!withinOnLevel(impact, isLobbed(weapon) ? state.field.settled(at) : at, isLobbed(weapon) ? 1.5 : 3.5)) {
        return ThrowCheck::Blocked;
    }
    if (wouldCatchFriend(state, agent, weapon, impact)) {
        return ThrowCheck::FriendInBlast;
    }
    return ThrowCheck::Possible;
}

void launch(BattleState& state, Agent& agent, Ordnance ordnance, Spot at) {
    const Ref<WeaponRule> weapon = agent.profile.ordnance[ordnance];
    const Spot from = agent.body.position;
    const double scatterM = distance(from, at) * weapon->spreadMrad / 1000 * (1.5 - agent.profile.aim);
    const double east = aimError(state.random) * scatterM;
    const double south = aimError(state.random) * scatterM;
    Spot impact = impactOf(state.field, agent.body.position, *weapon, state.field.clamped(at + Vec2{east, south}));
    // If the scatter would catch a friend, the throw follows the line that was checked instead.
    if (wouldCatchFriend(state, agent, *weapon, impact)) {
        impact = impactOf(state.field, agent.body.position, *weapon, at);
    }
    const Duration flight = isLobbed(*weapon) ? fuse : scaled(1s, distance(from, impact) / rocketMps) + tickLength;
    state.effects.missiles.push_back({weapon, agent.id, from, impact, state.now, state.now + flight});
    --agent.arms.ordnance[ordnance];
    agent.arms.readyAt = std::max(agent.arms.readyAt, state.now + weapon->interval);
    state.record(state.squadSees(agent), ShotFired{agent.id, weapon->id, from, impact, std::nullopt});
    if (!isLobbed(*weapon)) {
        agent.arms.firedAt = state.now;
        hearGunfire(state, agent);
    }
}

bool throwThrough(BattleState& state, Agent& agent, Cell doorway, Spot at) {
    const MaybeRef<WeaponRule> weapon = agent.profile.ordnance[Ordnance::Grenade];
    if (!weapon || agent.arms.ordnance[Ordnance::Grenade] <= 0) {
        return false;
    }
    const Field& field = state.field;
    const Spot from = centreOf(pastTheFrame(field, doorway, field.at(field.clamped(at)).room));
    const Spot impact =
        impactOf(field, from, *weapon, from + direction(from, at) * std::min(distance(from, at), weapon->rangeM));
    if (isFriendNear(state, agent, impact, weapon->blastM + safetyMarginM, [&](const Agent& other) {
            return field.at(other.body.position).room == field.at(impact).room ||
                   (within(other.body.position, impact, weapon->blastM) && !isSheltered(field, impact, other));
        })) {
        return false;
    }
    state.effects.missiles.push_back({weapon, agent.id, from, impact, state.now, state.now + fuse});
    --agent.arms.ordnance[Ordnance::Grenade];
    state.record(state.squadSees(agent), ShotFired{agent.id, weapon->id, from, impact, std::nullopt});
    return true;
}

bool setCharge(BattleState& state, Agent& agent, Ref<WeaponRule> charge, Cell wall) {
    int& left = agent.arms.ordnance[agent.arms.ordnance[Ordnance::Grenade] > 0 ? Ordnance::Grenade : Ordnance::Rocket];
    const Spot at = centreOf(wall);
    const auto isBehindWall = [&](const Agent& other) {
        return state.field.at(other.body.position).room != state.field.at(agent.body.position).room;
    };
    if (left <= 0 || isFriendNear(state, agent, at, charge->blastM, isBehindWall)) {
        return false;
    }
    --left;
    state.effects.missiles.push_back({charge, agent.id, at, at, state.now, state.now + chargeFuse});
    return true;
}

void landMissiles(BattleState& state) {
    auto& missiles = state.effects.missiles;
    for (const Missile& missile : missiles) {
        if (missile.lands <= state.now) {
            explode(state, missile);
        }
    }
    std::erase_if(missiles, [&](const Missile& missile) { return missile.lands <= state.now; });
}

} // namespace lw::battle
