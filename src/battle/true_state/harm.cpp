#include "battle/true_state/harm.hpp"

#include "battle/true_state/officer_effects.hpp"

#include <algorithm>
#include <utility>

namespace lw::battle {
namespace {

/// The share of a hit that gets through any armour or shield.
constexpr double leastDamageShare = 0.12;

/// A soldier is down from no health until this far below it, which bleeding takes a minute or so to reach.
constexpr double deadAtHealth = -25;
/// However great the blow, so that the figure can be saved.
constexpr double leastHealth = -10'000;
constexpr double bleedChance = 0.25;
constexpr double bleedPerSecond = 0.3;
constexpr double burnPerSecond = 8;
constexpr double aidHealth = 12;

constexpr double underFireLevel = 0.25;
constexpr double calmPerSecond = 0.11;
constexpr double moralePerSecond = 0.012;
constexpr double panicLevel = 0.15;
constexpr double moraleAfterPanic = 0.5;
constexpr double screamM = 30;
constexpr Duration turningTime = 8s;

void scream(BattleState& world, const Agent& screamer) {
    for (Agent& hearer : world.agents) {
        if (hearer.id != screamer.id && !hearer.isEnemyOf(screamer) &&
            within(hearer.body.position, screamer.body.position, screamM)) {
            world.alarm(hearer, Cause::Scream, screamer.body.position, screamer.id);
        }
    }
}

void loseHealth(BattleState& world, Agent& agent, double amount) {
    agent.body.health = std::max(leastHealth, agent.body.health - amount);
    if (agent.body.health <= (agent.side == Faction::Squad ? deadAtHealth : 0)) {
        retire(world, agent, Status::Dead);
    } else if (agent.body.health <= 0 && agent.active()) {
        agent.body.bleeding = true;
        retire(world, agent, Status::Down);
    }
}

} // namespace

void wound(BattleState& world, Agent& victim, double damage, Vec2 from, Agent& attacker, double pierce) {
    if (!victim.active()) {
        return;
    }
    ++attacker.arms.hits;
    attacker.arms.friendlyHits += attacker.isEnemyOf(victim) ? 0 : 1;

    const bool ahead = dot(victim.body.facing, direction(victim.body.position, from)) > 0.4;
    const double armour = ahead ? victim.profile.frontArmour : victim.profile.rearArmour;
    const double dealt = damage * attacker.profile.damage * victim.profile.weakSpot;
    const double through =
        std::max(dealt * leastDamageShare, isShielded(world, victim) ? 0 : dealt - armour * (1 - pierce));
    victim.body.firedOnAt = world.now;
    victim.body.bleeding = victim.body.bleeding || (victim.side == Faction::Squad && world.random.chance(bleedChance));
    loseHealth(world, victim, through);
    if (victim.side == Faction::Civilians) {
        scream(world, victim);
    }
    if (victim.active()) {
        world.alarm(victim, Cause::Hit, from, attacker.id);
        shake(world, victim, 0.5 * through / victim.profile.health);
        return;
    }
    attacker.arms.kills += attacker.isEnemyOf(victim) ? 1 : 0;
    if (const auto turned = attacker.unit->turnsKillsInto;
        turned && attacker.profile.turnsKills && world.canReinforce(attacker) && attacker.isEnemyOf(victim)) {
        retire(world, victim, Status::Dead);
        world.arrivals.push_back(
            {world.now + turningTime, attacker.side, turned, turned->character, victim.body.position});
    }
}

void suppress(BattleState& world, Agent& agent, double amount, Vec2 from, AgentId source) {
    agent.body.firedOnAt = world.now;
    agent.body.suppression = std::min(1.0, agent.body.suppression + amount * 2 * (1 - agent.profile.nerve));
    if (agent.body.suppression >= underFireLevel) {
        world.alarm(agent, Cause::Fire, from, source);
    }
}

void shake(BattleState& world, Agent& agent, double amount) {
    agent.body.morale = std::max(0.0, agent.body.morale - amount * 2 * (1 - agent.profile.nerve));
    Task& panic = agent.mind.tasks[Layer::Panic];
    if (agent.body.morale < panicLevel && agent.active() && agent.mind.character->panic && !panic.active) {
        panic = {.active = true, .intent = {.stance = agent.body.stance, .fire = rules::FireMode::Hold}};
        panic.run.start(agent.mind.character->panic);
        agent.body.morale = moraleAfterPanic;
        world.record(world.squadSees(agent), Panicked{agent.id});
        scream(world, agent);
    }
}

void retire(BattleState& world, Agent& agent, Status status) {
    if (agent.body.status == status) {
        return;
    }
    const bool fought = agent.active();
    const bool fell = fought && (status == Status::Dead || status == Status::Down);
    world.record(world.squadSees(agent), StatusChanged{agent.id, agent.side, status});
    agent.body.status = status;
    agent.body.previous = agent.body.position;
    agent.body.stance = status == Status::Surrendered ? Posture::Crouch : Posture::Prone;
    agent.body.bleeding = agent.body.bleeding && status == Status::Down;
    agent.arms.onGun = false;
    agent.mind.tasks = {};
    agent.mind.steering = Layer::Behaviour;

    SquadMember& member = world.memberOf(agent);
    member.active = member.hasTurn = member.asksTurn = member.takenOver = member.seizing = false;
    member.down = status == Status::Down;
    member.position = agent.body.position;
    member.claim.reset();
    std::ranges::replace(world.boards[agent.side].gunners, agent.id, AgentId{});

    for (Agent& mate : world.agents) {
        if (fell && mate.active() && mate.side == agent.side &&
            within(mate.body.position, agent.body.position, screamM)) {
            shake(world, mate, 0.16);
        }
    }
    if (status == Status::Stunned || status == Status::Surrendered) {
        std::erase(world.dossier.wanted, agent.unit);
    }
    if (fought && status != Status::Escaped) {
        loseSway(world, agent);
    }
    const AgentId burden = std::exchange(agent.body.burden, {});
    if (status == Status::Escaped && world.has(burden) && world[burden].body.status == Status::Down) {
        retire(world, world[burden], Status::Escaped);
    }
}

void bindWounds(BattleState& world, Agent& medic, Agent& patient) {
    --medic.arms.medkits;
    patient.body.bleeding = false;
    // One who is down stays down, but comes home in better shape.
    patient.body.health =
        std::min(patient.profile.health, std::max(0.0, patient.body.health) + aidHealth * medic.profile.aid);
    world.record(medic.side == Faction::Squad, AidGiven{medic.id, patient.id});
}

void passSecond(BattleState& world, Agent& agent) {
    Body& body = agent.body;
    if (body.bleeding) {
        loseHealth(world, agent, bleedPerSecond);
    }
    if (!agent.active()) {
        return;
    }
    body.suppression = std::max(0.0, body.suppression - calmPerSecond);
    body.morale = std::min(1.0, body.morale + moralePerSecond);
    body.health = std::min(agent.profile.health, body.health + agent.profile.healsPerSecond);
    holdSway(world, agent);
    if (world.field.at(body.position).fire > 0) {
        world.alarm(agent, Cause::Hit, body.position, agent.id);
        loseHealth(world, agent, burnPerSecond);
    }
}

} // namespace lw::battle
