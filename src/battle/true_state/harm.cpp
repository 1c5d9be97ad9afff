#include "battle/true_state/harm.hpp"

#include "battle/field/queries.hpp"
#include "battle/true_state/comrades.hpp"
#include "battle/true_state/officer_effects.hpp"
#include "battle/true_state/vehicles.hpp"

#include <algorithm>
#include <utility>

namespace lw::battle {
namespace {

/// The share of a hit that gets through any armour or shield.
constexpr double leastDamageShare = 0.12;

/// A soldier is down at no health and dead at this, which bleeding takes a minute or so to reach.
constexpr double deadAtHealth = -25;
/// A floor, so that no blow leaves a number too large to save.
constexpr double leastHealth = -10'000;
constexpr double bleedChance = 0.25;
constexpr double bleedPerSecond = 0.3;
/// A blow that does not kill leaves at least this long, in which a mate who is near can come.
constexpr Duration leastBleeding = 15s;
constexpr double burnPerSecond = 8;
constexpr double aidHealth = 12;

constexpr double underFireLevel = 0.25;
constexpr double calmPerSecond = 0.11;
constexpr double moralePerSecond = 0.012;
constexpr double panicLevel = 0.15;
constexpr double moraleAfterPanic = 0.5;
constexpr double screamM = 30;
constexpr Duration turningTime = 8s;

double bleedingOf(const Agent& agent) {
    return bleedPerSecond * agent.profile.qualities.product(&rules::Quality::bleeding);
}

void scream(BattleState& state, const Agent& screamer) {
    for (Agent& hearer : state.agents) {
        if (hearer.id != screamer.id && !hearer.isEnemyOf(screamer) &&
            within(hearer.body.position, screamer.body.position, screamM)) {
            state.alarm(hearer, Cause::Scream, screamer.body.position, screamer.id);
        }
    }
}

/// Each soldier's vital signs and kit are known to the whole squad.
void postAidState(BattleState& state, const Agent& agent) {
    const Body& body = agent.body;
    AidState& aid = state.memberOf(agent).aid;
    aid.medkits = agent.arms.medkits;
    aid.smokes = agent.arms.ordnance[Ordnance::Smoke];
    aid.health = std::max(0.0, body.health) / agent.profile.health;
    aid.bleedsOutAt.reset();
    if (body.status == Status::Down && body.bleeding) {
        aid.bleedsOutAt = state.now + scaled(1s, (body.health - deadAtHealth) / bleedingOf(agent));
    }
}

/// Getting away from a fire waits for no other reaction. One who is only running past a burning car keeps running.
void warnOfFire(BattleState& state, Agent& agent) {
    const Spot here = agent.body.position;
    if (!isPerilous(state.field, cellAt(here)) || (agent.body.speedMps() > 0 && state.field.at(here).fire == 0)) {
        return;
    }
    state.alarm(agent, Cause::Blaze, here, agent.id);
    if (const auto& heeded = agent.mind.dangers.heeded(); heeded && heeded->cause != Cause::Blaze) {
        agent.mind.tasks[Layer::Danger].active = false;
    }
}

bool faces(const Agent& agent, Spot spot) {
    return dot(agent.body.facing, direction(agent.body.position, spot)) > 0.4;
}

/// A vehicle has four sides, which go by its hull. Anyone else has a front and a back.
double armourAgainst(const Agent& victim, Spot from) {
    const Vec2 towards = direction(victim.body.position, from);
    if (!victim.unit->vehicle) {
        return faces(victim, from) ? victim.profile.frontArmour : victim.profile.rearArmour;
    }
    const double ahead = dot(victim.body.heading, towards);
    if (std::abs(ahead) < 0.7) {
        return victim.unit->vehicle->sideArmour;
    }
    return ahead > 0 ? victim.profile.frontArmour : victim.profile.rearArmour;
}

void loseHealth(BattleState& state, Agent& agent, double amount) {
    agent.body.health = std::max(leastHealth, agent.body.health - amount);
    if (agent.body.health <= (agent.isSoldier() ? deadAtHealth : 0)) {
        state.tally.bledOut += agent.body.status == Status::Down ? 1 : 0;
        takeOutOfFight(state, agent, Status::Dead);
    } else if (agent.body.health <= 0 && agent.active()) {
        agent.body.health = std::max(agent.body.health, deadAtHealth + bleedPerSecond * inSeconds(leastBleeding));
        agent.body.bleeding = true;
        ++state.tally.downed;
        agent.exploits.wentDown = true;
        takeOutOfFight(state, agent, Status::Down);
    }
    postAidState(state, agent);
}

/// One who holds fire has nothing to do but keep their head down.
bool isCharging(const Agent& agent, Spot enemy) {
    const Body& body = agent.body;
    return body.stance == BodyPosture::Stand && agent.intent().fire != rules::FireMode::Hold &&
           dot(body.position - body.previous, enemy - body.position) > 0;
}

PerEnum<rules::Habit, bool> waysOfHit(const Agent& victim, Spot from, HitBy hitBy, bool unseen) {
    constexpr double closeM = 10;
    constexpr double farM = 28;
    using enum rules::Habit;
    PerEnum<rules::Habit, bool> ways;
    if (hitBy == HitBy::Blast) {
        ways[Explosives] = true;
        return ways;
    }
    ways[Flanking] = !faces(victim, from);
    ways[Sniping] = !within(victim.body.position, from, farM);
    ways[CloseQuarters] = within(victim.body.position, from, closeM);
    ways[Ambush] = unseen;
    return ways;
}

/// Counts a hit on an alien towards the squad's habits, and returns the share of it that gets past their precautions.
double meetHit(BattleState& state, double damage, const PerEnum<rules::Habit, bool>& ways) {
    double share = 1;
    state.tally.dealt += damage;
    for (const rules::Habit way : allOf<rules::Habit>()) {
        if (ways[way]) {
            state.tally.dealtBy[way] += damage;
            for (const rules::Precautions& precautions : state.alienProgress.precautions) {
                share *= 1 - precautions.resists[way];
            }
        }
    }
    return share;
}

/// Returns whether it is the champion, and has been hurt enough to leave.
bool snatchAway(BattleState& state, Agent& agent) {
    const bool leaves = agent.id == state.alienProgress.champion && agent.active() &&
                        agent.body.health < agent.profile.health * state.alienProgress.championLeavesAt;
    if (leaves) {
        takeOutOfFight(state, agent, Status::Escaped);
    }
    return leaves;
}

} // namespace

void wound(BattleState& state, Agent& victim, double damage, Spot from, Agent& attacker, double pierce, HitBy hitBy) {
    if (!victim.active()) {
        return;
    }
    ++attacker.arms.hits;
    attacker.arms.friendlyHits += attacker.isEnemyOf(victim) ? 0 : 1;

    const double armour = armourAgainst(victim, from);
    const KnownEnemy* known = victim.senses.known(attacker.id);
    const bool unseen = known == nullptr || !known->visible;
    const double surprise = unseen ? attacker.profile.qualities.product(&rules::Quality::ambushDamage) : 1;
    if (attacker.side == Faction::Squad && victim.side == Faction::Aliens) {
        damage *= meetHit(state, damage, waysOfHit(victim, from, hitBy, unseen));
    }
    const double dealt = damage * surprise * attacker.profile.damage * victim.profile.weakSpot *
                         (isCharging(victim, from) ? victim.unit->chargingHarm : 1);
    const double through =
        std::max(dealt * leastDamageShare, isShielded(state, victim) ? 0 : dealt - armour * (1 - pierce));
    victim.body.firedOnAt = state.now;
    victim.body.bleeding = victim.body.bleeding || (victim.isSoldier() && state.random.chance(bleedChance));
    loseHealth(state, victim, through);
    noteHit(attacker, victim);
    if (victim.side == Faction::Civilians && !victim.unit->vehicle) {
        scream(state, victim);
    }
    if (snatchAway(state, victim)) {
        return;
    }
    if (victim.active()) {
        state.alarm(victim, Cause::Hit, from, attacker.id);
        loseMorale(state, victim, 0.5 * through / victim.profile.health);
        return;
    }
    attacker.arms.kills += attacker.isEnemyOf(victim) ? 1 : 0;
    if (const auto turned = attacker.unit->turnsKillsInto; turned && attacker.profile.turnsKills &&
                                                           state.canReinforce(attacker) && attacker.isEnemyOf(victim) &&
                                                           !victim.unit->vehicle) {
        takeOutOfFight(state, victim, Status::Dead);
        state.arrivals.push_back(
            {state.now + turningTime, attacker.side, turned, turned->character, victim.body.position});
    }
}

void injure(BattleState& state, Agent& victim, double damage) {
    if (victim.active()) {
        state.alarm(victim, Cause::Hit, victim.body.position, victim.id);
        victim.exploits.lastHitBy = {};
        loseHealth(state, victim, damage);
    }
}

void suppress(BattleState& state, Agent& agent, double amount, Spot from, AgentId source) {
    agent.body.firedOnAt = state.now;
    agent.body.suppression = std::min(1.0, agent.body.suppression + amount * 2 * (1 - agent.profile.nerve));
    if (agent.body.suppression >= underFireLevel) {
        state.alarm(agent, Cause::Fire, from, source);
    }
}

void loseMorale(BattleState& state, Agent& agent, double amount) {
    agent.body.morale = std::max(0.0, agent.body.morale - amount * 2 * (1 - agent.profile.nerve));
    Task& panic = agent.mind.tasks[Layer::Panic];
    if (agent.body.morale < panicLevel && agent.active() && agent.mind.character->panic && !panic.active) {
        panic = {.active = true, .intent = {.stance = agent.body.stance, .fire = rules::FireMode::Hold}};
        panic.run.start(agent.mind.character->panic);
        agent.body.morale = moraleAfterPanic;
        agent.exploits.panicked = true;
        state.record(state.squadSees(agent), Panicked{agent.id});
        scream(state, agent);
    }
}

void takeOutOfFight(BattleState& state, Agent& agent, Status status) {
    if (agent.body.status == status) {
        return;
    }
    if (agent.isAboard() && status != Status::Escaped) {
        unload(state, agent, BodyPosture::Prone);
    }
    const bool fought = agent.active();
    const bool fell = fought && (status == Status::Dead || status == Status::Down) && !agent.unit->vehicle;
    state.record(state.squadSees(agent), StatusChanged{agent.id, agent.side, status});
    agent.body.status = status;
    agent.body.previous = agent.body.position;
    agent.body.stance = status == Status::Surrendered ? BodyPosture::Crouch : BodyPosture::Prone;
    agent.body.bleeding = agent.body.bleeding && status == Status::Down;
    agent.arms.onGun = false;
    agent.body.aboard = {};
    agent.mind.tasks = {};
    agent.mind.steps.clear();
    agent.mind.steering = Layer::Behaviour;

    SquadMember& member = state.memberOf(agent);
    member.active = member.hasTurn = member.asksTurn = member.takenOver = member.seizing = false;
    member.down = status == Status::Down;
    member.position = agent.body.position;
    member.claim.reset();
    std::ranges::replace(state.boards[agent.side].gunners, agent.id, AgentId{});

    for (Agent& mate : state.agents) {
        if (fell && mate.active() && mate.side == agent.side &&
            within(mate.body.position, agent.body.position, screamM)) {
            loseMorale(state, mate, 0.16);
        }
    }
    if (fell && agent.isSoldier()) {
        tellFriends(state, agent);
    }
    if (status == Status::Stunned || status == Status::Surrendered) {
        std::erase(state.alienProgress.wanted, agent.unit);
    }
    if (fought && status != Status::Escaped) {
        applyLossOfOfficer(state, agent);
    }
    if (agent.unit->vehicle) {
        emptyVehicle(state, agent);
    }
    agent.body.dragging = false;
    agent.body.step.reset();
    agent.body.riseM = 0;
    const AgentId carrying = std::exchange(agent.body.carrying, {});
    if (status == Status::Escaped && state.has(carrying) && state[carrying].body.status == Status::Down) {
        agent.exploits.carriedOut.push_back(state[carrying].tag);
        takeOutOfFight(state, state[carrying], Status::Escaped);
    }
}

void bindWounds(BattleState& state, Agent& medic, Agent& patient) {
    if (!patient.active() && patient.isSoldier()) {
        medic.exploits.saved.push_back(patient.tag);
    }
    // One who is down has no more use for their own kit.
    --(!patient.active() && patient.arms.medkits > 0 ? patient : medic).arms.medkits;
    patient.body.bleeding = false;
    // One who is down stays down, but comes home in better shape.
    patient.body.health =
        std::min(patient.profile.health, std::max(0.0, patient.body.health) + aidHealth * medic.profile.aid);
    postAidState(state, medic);
    postAidState(state, patient);
    state.record(medic.side == Faction::Squad, AidGiven{medic.id, patient.id});
}

void passSecond(BattleState& state, Agent& agent) {
    Body& body = agent.body;
    if (body.bleeding) {
        loseHealth(state, agent, bleedingOf(agent));
    }
    if (!agent.active()) {
        return;
    }
    body.suppression = std::max(0.0, body.suppression - calmPerSecond);
    body.morale = std::min(1.0, body.morale + moralePerSecond);
    body.health = std::min(agent.profile.health, body.health + agent.profile.healsPerSecond);
    applyOfficerEffects(state, agent);
    if (agent.isSoldier()) {
        keepCompany(state, agent);
        noteExposure(state, agent);
    }
    if (agent.unit->vehicle || agent.isAboard()) {
        postAidState(state, agent);
        return;
    }
    if (state.field.at(body.position).fire > 0) {
        injure(state, agent, burnPerSecond);
    }
    warnOfFire(state, agent);
    postAidState(state, agent);
}

} // namespace lw::battle
