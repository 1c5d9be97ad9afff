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
constexpr double safetyMarginM = 2;
constexpr double alarmM = 18;

bool isLobbed(const WeaponRule& weapon) {
    return weapon.delivery == rules::AttackMode::Lobbed;
}

/// Where a missile that is sent towards `at` comes down. A lobbed one clears low cover.
Spot impactOf(const Field& field, const Agent& agent, const WeaponRule& weapon, Spot at) {
    const Spot from = agent.body.position;
    const double flightM = isLobbed(weapon) ? 2.5 : 1.5;
    const double metres = reach(field, above(field, from, flightM), above(field, at, isLobbed(weapon) ? flightM : 1));
    return metres >= distance(from, at) ? at : Field::clamped(from + direction(from, at) * std::max(0.0, metres - 0.5));
}

bool wouldCatchFriend(const BattleState& state, const Agent& agent, const WeaponRule& weapon, Spot impact) {
    if (weapon.damage == 0) {
        return false;
    }
    const double dangerM = weapon.blastM + safetyMarginM;
    return (!isLobbed(weapon) && friendInLine(state, agent, impact, weapon.spreadMrad)) ||
           std::ranges::any_of(state.agents, [&](const Agent& other) {
               // Those who are running towards it will be nearer by the time that it goes off.
               const Spot soon = other.body.position + (other.body.position - other.body.previous) * 20;
               const bool spared = !agent.isEnemyOf(other) || other.id == state.boards[agent.side].captureTarget;
               return (other.active() || other.body.status == Status::Down) && spared &&
                      (within(other.body.position, impact, dangerM) || within(soon, impact, dangerM));
           });
}

void explode(BattleState& state, const Missile& missile) {
    const WeaponRule& weapon = *missile.weapon;
    state.record(state[missile.thrower].side == Faction::Squad, Exploded{weapon.id, missile.to});
    if (weapon.smokeM > 0) {
        state.field.raiseSmoke(missile.to, weapon.smokeM);
    }
    if (weapon.blastM == 0) {
        return;
    }
    state.effects.blasts.push_back({state.now, missile.to, weapon.blastM});
    const AirPoint burst = above(state.field, missile.to, 1);
    for (Agent& victim : state.agents) {
        const double metres = distance(missile.to, victim.body.position);
        if (!victim.active() || metres > alarmM) {
            continue;
        }
        if (victim.isEnemyOf(state[missile.thrower]) || metres < weapon.blastM) {
            state.alarm(victim, Cause::Explosion, missile.to, missile.thrower);
        }
        if (metres < 2 * weapon.blastM) {
            suppress(state, victim, weapon.suppression, missile.to, missile.thrower);
        }
        if (metres < weapon.blastM &&
            reach(state.field, burst, eyeAt(state.field, victim.body.position, victim.body.stance)) >= metres) {
            wound(state, victim, weapon.damage * (1 - metres / weapon.blastM), missile.to, state[missile.thrower],
                  weapon.pierce);
        }
    }
    state.field.blast(missile.to, weapon.blastM, weapon.damage, weapon.fireChance, state.random);
}

} // namespace

ThrowCheck checkThrow(const BattleState& state, const Agent& agent, Ordnance ordnance, Spot at) {
    if (agent.arms.ordnance[ordnance] <= 0 || !agent.profile.ordnance[ordnance]) {
        return ThrowCheck::NoneLeft;
    }
    const WeaponRule& weapon = *agent.profile.ordnance[ordnance];
    if (!within(agent.body.position, at, weapon.rangeM)) {
        return ThrowCheck::TooFar;
    }
    const Spot impact = impactOf(state.field, agent, weapon, at);
    if (!within(impact, at, isLobbed(weapon) ? 1.5 : 3.5)) {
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
    Spot impact = impactOf(state.field, agent, *weapon, Field::clamped(at + Vec2{east, south}));
    // If the scatter would catch a friend, the throw follows the line that was checked instead.
    if (wouldCatchFriend(state, agent, *weapon, impact)) {
        impact = impactOf(state.field, agent, *weapon, at);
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
