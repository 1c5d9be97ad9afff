#include "battle/true_state/perception.hpp"

#include "battle/true_state/officer_effects.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr Duration lookPeriod = 300ms;
// One who is far off takes several looks to make out, and one who is harmless can wait. So these are looked for less
// often until they are in view, and civilians look less often themselves.
constexpr double farOffM = 20;
constexpr Duration slowLookPeriod = 600ms;
constexpr Duration unknownLookPeriod = 1200ms;
constexpr Duration terrainLookPeriod = 1200ms;
constexpr Duration bodyLookPeriod = 1200ms;
constexpr double fieldOfViewCosine = 0.342; // 70 degrees to either side
constexpr double allRoundM = 4;
constexpr double footfallM = 7;
constexpr double engineM = 35;
constexpr double bodySightM = 25;
constexpr double awarenessFadePerSecond = 0.04;

/// The awareness gained in a second of someone who walks upright 30 m away, by day.
constexpr double baseDetectionRate = 0.45;

/// How long it takes to bring a weapon to bear on a new target, and how much longer for one who is caught unawares.
constexpr Duration aimTime = 600ms;
constexpr Duration surpriseTime = 1500ms;
/// One who has known of an enemy, or come upon a body, is not caught unawares for this long.
constexpr Duration wariness = 90s;

/// Whether a sound that carries `metres` in clear weather is heard. Each storey between counts as farther.
bool carries(const Field& field, Spot source, Spot listener, double metres) {
    constexpr double perStoreyM = 4;
    const double leftM = metres * field.sky.hearing - perStoreyM * std::abs(source.level - listener.level);
    return leftM > 0 && within(source, listener, leftM);
}

bool isDugIn(const BattleState& state, const Agent& agent) {
    return agent.arms.gun && within(state.guns.at(*agent.arms.gun).position, agent.body.position, 5);
}

CaptureValue captureValueOf(const BattleState& state, const Agent& enemy) {
    if (enemy.unit->seat || enemy.unit->vehicle) {
        return CaptureValue::Unstunnable;
    }
    return enemy.side == Faction::Aliens && state.alienProgress.wants(enemy.unit) ? CaptureValue::Wanted
                                                                                  : CaptureValue::Ordinary;
}

void hear(BattleState& state, Agent& listener, const Agent& source) {
    KnownEnemy& contact = listener.senses.contactFor(source.id);
    if (contact.visible) {
        return;
    }
    const double errorM = 0.05 * distance(listener.body.position, source.body.position);
    const double east = state.random.between(-errorM, errorM);
    const double south = state.random.between(-errorM, errorM);
    if (!contact.known) {
        state.alarm(listener, Cause::EnemyDetected, source.body.position + Vec2{east, south}, source.id);
    }
    contact.last = {source.id, state.field.clamped(source.body.position + Vec2{east, south}),
                    state.now, contact.last.dugIn || source.arms.onGun,
                    false,     contact.last.captureValue};
    contact.known = contact.unreported = true;
}

void see(BattleState& state, Agent& agent, const Agent& enemy, KnownEnemy& contact) {
    if (!contact.known) {
        state.alarm(agent, Cause::EnemyDetected, enemy.body.position, enemy.id);
    }
    contact.last = {enemy.id, enemy.body.position,         state.now, isDugIn(state, enemy),
                    false,    captureValueOf(state, enemy)};
    contact.known = contact.visible = contact.unreported = true;
    if (agent.profile.qualities.first([&](const rules::Quality& quality) { return quality.dreads == enemy.unit; })) {
        state.alarm(agent, Cause::Dread, enemy.body.position, enemy.id);
    }
    if (enemy.profile.weapon && roughWalkM(agent.body.position, enemy.body.position) <= nearEnemyM) {
        state.alarm(agent, Cause::EnemyNear, enemy.body.position, enemy.id);
    }
}

void watch(BattleState& state, Agent& agent, const Agent& enemy, Duration sinceLast) {
    const Ref<rules::TempoRule> tempo = state.tempoOf(enemy);
    const double rate = detectionRate(state.field, agent, enemy, state.now, agent.senses.obstacleBefore(enemy.id)) *
                        (tempo ? tempo->visibility : 1);
    if (rate > 0) {
        KnownEnemy& contact = agent.senses.contactFor(enemy.id);
        // It is far easier to find someone whose place one knows.
        const bool expected = contact.known && within(contact.last.position, enemy.body.position, 6);
        contact.awareness = std::min(1.5, contact.awareness + (expected ? 4 : 1) * rate * inSeconds(sinceLast));
        if (contact.awareness >= 1) {
            see(state, agent, enemy, contact);
            return;
        }
    }
    const double heardWithinM = enemy.unit->vehicle && !enemy.flies() ? engineM : footfallM * enemy.profile.noise;
    if (enemy.body.speedMps() * enemy.profile.noise > 2.5 &&
        carries(state.field, enemy.body.position, agent.body.position, heardWithinM)) {
        hear(state, agent, enemy);
    }
}

Duration lookPeriodOf(const Agent& agent) {
    return agent.side == Faction::Civilians ? slowLookPeriod : lookPeriod;
}

/// The longest of the periods that ends now.
Duration longestLookDue(const BattleState& state, const Agent& agent) {
    if (!state.isDueFor(agent, slowLookPeriod)) {
        return lookPeriod;
    }
    return state.isDueFor(agent, unknownLookPeriod) ? unknownLookPeriod : slowLookPeriod;
}

Duration lookPeriodFor(const Agent& agent, const Agent& enemy, Duration now) {
    const bool near = within(enemy.body.position, agent.body.position, farOffM);
    if (near && enemy.side != Faction::Civilians) {
        return lookPeriodOf(agent);
    }
    const KnownEnemy* contact = agent.senses.known(enemy.id);
    if (contact && contact->awareness >= 1 && contact->last.at >= now - lookPeriod) {
        return lookPeriodOf(agent);
    }
    return contact || near ? slowLookPeriod : unknownLookPeriod;
}

void noticeBody(BattleState& state, Agent& agent, const Agent& fallen) {
    agent.senses.noteBody(fallen.id);
    agent.senses.warnedAt = state.now;
    if (agent.isEnemyOf(fallen)) {
        agent.senses.unreportedBodies.push_back({fallen.id, fallen.body.position, state.now, false, true});
    }
    if (fallen.body.status == Status::Dead && (!agent.isEnemyOf(fallen) || !agent.senses.alert)) {
        state.alarm(agent, agent.side == fallen.side ? Cause::DeadBodyGroup : Cause::DeadBody, fallen.body.position,
                    fallen.id);
    }
}

/// The enemies whom it saw or heard at its last look, and have left the fight since.
std::vector<AgentId> seenToFall(const BattleState& state, const Agent& agent) {
    std::vector<AgentId> fallen;
    for (const KnownEnemy& contact : agent.senses.contacts()) {
        const AgentId id = contact.last.id;
        if (contact.known && contact.last.at >= state.now - lookPeriodOf(agent) && state.has(id) &&
            !state[id].active()) {
            fallen.push_back(id);
        }
    }
    return fallen;
}

bool seesNewBody(const BattleState& state, const Agent& agent, const Agent& fallen) {
    return fallen.body.status != Status::Escaped && within(agent.body.position, fallen.body.position, bodySightM) &&
           !agent.senses.knowsBody(fallen.id) && clarityBetween(state.field, agent, fallen) > 0;
}

void fadeMemory(Agent& agent, Duration now) {
    for (KnownEnemy& contact : agent.senses.contacts()) {
        contact.visible = false;
        contact.awareness = std::max(0.0, contact.awareness - awarenessFadePerSecond * inSeconds(lookPeriodOf(agent)));
        const bool provedEmpty =
            now - contact.last.at > 2s && withinOnLevel(contact.last.position, agent.body.position, 3);
        contact.known = contact.known && !contact.last.fadedBy(now) && !provedEmpty;
    }
    agent.senses.dropBlankContacts();
}

/// The nearest enemy in sight. The present target counts as nearer, and the unarmed, the shielded and those who
/// are wanted alive as farther.
void chooseTarget(BattleState& state, Agent& agent) {
    const KnownEnemy* best = nullptr;
    double bestCost = 0;
    for (const KnownEnemy& contact : agent.senses.contacts()) {
        const AgentId id = contact.last.id;
        if (!contact.visible || !agent.isInArc(contact.last.position)) {
            continue;
        }
        double cost = distance(agent.body.position, contact.last.position);
        cost *= id == agent.arms.target ? 0.7 : 1;
        const bool canWait = !state[id].profile.weapon || isShielded(state, state[id]) ||
                             contact.last.captureValue == CaptureValue::Wanted || state.boards[agent.side].spares(id);
        cost *= canWait ? 4 : 1;
        cost *= id == agent.intent().target ? 0 : 1;
        if (!best || cost < bestCost) {
            best = &contact;
            bestCost = cost;
        }
    }
    const AgentId chosen = best ? best->last.id : AgentId{};
    if (best && chosen != agent.arms.target) {
        agent.arms.readyAt = std::max(agent.arms.readyAt, state.now + aimTime);
    }
    agent.arms.target = chosen;
    const auto& weapon = agent.profile.weapon;
    if (best && (!weapon || within(agent.body.position, best->last.position, weapon->rangeM))) {
        state.alarm(agent, Cause::CanFire, best->last.position, chosen);
    }
}

void noteAlertness(Agent& agent, Duration now) {
    const bool alert = std::ranges::any_of(agent.senses.contacts(), &KnownEnemy::known);
    if (alert != agent.senses.alert) {
        agent.senses.alert = alert;
        agent.mind.inbox.push_back(alert ? Signal::EnemyFound : Signal::EnemyLost);
        if (alert && now - agent.senses.warnedAt > wariness) {
            agent.arms.readyAt = std::max(agent.arms.readyAt, now + surpriseTime);
        }
    }
    if (alert) {
        agent.senses.warnedAt = now;
    }
}

} // namespace

double sightRangeM(const Field& field, const Agent& agent) {
    return std::min(daySightM * field.sky.sight, field.night ? agent.profile.nightSightM : daySightM);
}

double clarityBetween(const Field& field, const Agent& viewer, const Agent& seen) {
    return clarity(field, viewer.eye(field), seen.eye(field));
}

double detectionRate(const Field& field, const Agent& viewer, const Agent& seen, Duration now, Obstacle& last) {
    const Vec2 offset = seen.body.position - viewer.body.position;
    const double squaredM = dot(offset, offset);
    const double farthestM = daySightM * field.sky.sight;
    if (squaredM > farthestM * farthestM) {
        return 0;
    }
    const double upM = storeyM * (seen.body.position.level - viewer.body.position.level);
    const double metres = std::max(1.0, std::sqrt(squaredM + upM * upM));
    const Tile& tile = field.at(seen.body.position);
    const bool flashing = now - seen.arms.firedAt < 2s;
    const bool glaring = !field.night || flashing || tile.fire > 0;
    const bool allRound = metres < allRoundM || (tile.room != 0 && tile.room == field.at(viewer.body.position).room);
    if ((!glaring && field.lamps().empty() && metres > viewer.profile.nightSightM) ||
        (!allRound && dot(viewer.body.facing, offset) < fieldOfViewCosine * metres)) {
        return 0;
    }
    const double clear = clarity(field, viewer.eye(field), seen.eye(field), last);
    const bool lit = clear > 0 && (glaring || field.isLampLit(seen.body.position));
    if (clear == 0 || (!lit && metres > viewer.profile.nightSightM)) {
        return 0;
    }
    constexpr PerEnum<BodyPosture, double> bulk{{1, 0.5, 0.2}};
    const double showing = flashing ? 6
                                    : bulk[seen.body.stance] * (0.6 + 0.3 * seen.body.speedMps()) *
                                          seen.profile.visibility * (1.5 - seen.profile.stealth) * (lit ? 1 : 0.5);
    const double nearness = 30 / metres;
    return baseDetectionRate * nearness * nearness * showing * viewer.profile.sharpness * clear;
}

void perceive(BattleState& state, Agent& agent) {
    if (!state.isDueFor(agent, lookPeriodOf(agent))) {
        return;
    }
    // Civilians notice damage only when they come up against it.
    if (agent.side != Faction::Civilians && state.isDueFor(agent, terrainLookPeriod)) {
        state.memories[agent.side].look(state.field, agent.eye(state.field), sightRangeM(state.field, agent));
    }
    fadeMemory(agent, state.now);
    const std::vector<AgentId> fell = seenToFall(state, agent);
    const bool looksForBodies = state.isDueFor(agent, bodyLookPeriod);
    const Duration longestDue = longestLookDue(state, agent);
    const bool onlyEnemies = fell.empty() && !looksForBodies;
    for (const Agent& other : state.agents) {
        if (onlyEnemies && !agent.isEnemyOf(other)) {
            continue;
        }
        if (other.active()) {
            if (agent.isEnemyOf(other) && !other.isAboard() &&
                within(other.body.position, agent.body.position, daySightM)) {
                if (const Duration period = lookPeriodFor(agent, other, state.now); period <= longestDue) {
                    watch(state, agent, other, period);
                }
            }
        } else if (std::ranges::find(fell, other.id) != fell.end() ||
                   (looksForBodies && seesNewBody(state, agent, other))) {
            noticeBody(state, agent, other);
        }
    }
    noteAlertness(agent, state.now);
    chooseTarget(state, agent);
}

void hearGunfire(BattleState& state, const Agent& shooter) {
    const RoomNumber room = state.field.at(shooter.body.position).room;
    for (Agent& listener : state.agents) {
        const double heardWithinM = state.field.at(listener.body.position).room == room ? 65 : 25;
        if (!listener.active() || !carries(state.field, shooter.body.position, listener.body.position, heardWithinM)) {
            continue;
        }
        if (listener.isEnemyOf(shooter)) {
            listener.senses.heardFireAt = state.now;
            hear(state, listener, shooter);
        }
        if (listener.side == Faction::Civilians) {
            state.alarm(listener, Cause::Fire, shooter.body.position, shooter.id);
        }
    }
}

void glimpse(BattleState& state, Agent& agent, const Agent& enemy) {
    const EnemyReport seen{enemy.id, enemy.body.position, state.now, false, false, captureValueOf(state, enemy)};
    learn(agent, seen);
    Message message = compose(Signal::Contact, agent.side, agent.id, Medium::Voice, state.now);
    message.sightings = {seen};
    state.signals.send(std::move(message));
}

void learn(Agent& agent, const EnemyReport& sighting) {
    if (agent.senses.knowsBody(sighting.id)) {
        return;
    }
    if (sighting.gone) {
        agent.senses.noteBody(sighting.id);
    } else if (KnownEnemy& contact = agent.senses.contactFor(sighting.id);
               !contact.known || sighting.at > contact.last.at) {
        contact.last = sighting;
        contact.known = true;
    }
}

} // namespace lw::battle
