#include "battle/true_state/shooting.hpp"

#include "battle/true_state/conversation.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/perception.hpp"
#include "battle/true_state/vehicles.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

using rules::AttackMode;
using rules::FireMode;
using rules::WeaponRule;

constexpr double nearMissM = 2.2;
constexpr double pointBlankM = 0.5;
constexpr double underfootM = 0.3;
constexpr double onTargetCosine = 0.94;
// Of a target's height.
constexpr double chestShare = 0.6;
constexpr double headShare = 0.88;
constexpr double meleeHitChance = 0.7;

/// How far short of an unseen enemy a shot may strike and still keep its head down.
constexpr double shortfallM = 3;
constexpr Duration worthSuppressing = 12s;

// How high a shot goes that is meant to frighten and not to hit.
constexpr double overheadM = 2;
constexpr double overheadPerMetre = 0.08;

const WeaponRule& weaponFor(const BattleState& state, const Agent& agent, Spot target) {
    if (agent.arms.onGun) {
        const MountedGun& gun = state.guns.at(*agent.arms.gun);
        if (gun.bearsOn(target) && within(gun.position, agent.body.position, 1)) {
            return *gun.weapon;
        }
    }
    return *agent.profile.weapon;
}

double spreadOf(const Agent& agent, const WeaponRule& weapon) {
    constexpr PerEnum<BodyPosture, double> unsteadiness{{1.15, 0.9, 0.8}};
    return weapon.spreadMrad * (1.5 - agent.profile.aim) * unsteadiness[agent.body.stance] *
           (1 + 2 * agent.body.suppression) *
           (1 + 0.6 * agent.body.speedMps() * agent.profile.qualities.product(&rules::Quality::movingSpread));
}

/// Whether the point is where an enemy stands that its side spares, and the player has not told it to shoot that.
bool mustMiss(const BattleState& state, const Agent& agent, Spot point) {
    const Blackboard& board = state.boards[agent.side];
    return std::ranges::any_of(std::array{board.captureTarget, board.spared}, [&](AgentId spared) {
        const KnownEnemy* contact = agent.senses.known(spared);
        const bool told = agent.mind.steering == Layer::Order && agent.intent().target == spared;
        return contact != nullptr && contact->last.position == point && !told;
    });
}

/// The chest of a target that shows it, else the head, else, when suppressing, just over where it is thought to be.
std::optional<AirPoint> spotToHit(const BattleState& state, const Agent& agent, AirPoint muzzle, Spot point) {
    const auto comesNear = [&](AirPoint spot) {
        const ShotPath path = pathOfShot(state.field, muzzle, spot);
        return path.whole || (path.metres >= distance(muzzle.at, point) - shortfallM &&
                              (path.struck || point.level == agent.body.position.level));
    };
    if (mustMiss(state, agent, point)) {
        const AirPoint overhead = above(state.field, point, overheadM + overheadPerMetre * distance(muzzle.at, point));
        return comesNear(overhead) ? std::optional(overhead) : std::nullopt;
    }
    if (state.has(agent.arms.target) && state[agent.arms.target].active()) {
        const Agent& target = state[agent.arms.target];
        for (const double share : {chestShare, headShare}) {
            const AirPoint spot =
                above(state.field, target.body.position, target.altitudeM() + target.heightM() * share);
            if (pathOfShot(state.field, muzzle, spot).whole) {
                return spot;
            }
        }
    }
    const AirPoint over = above(state.field, point, 1.1);
    if (agent.intent().fire == FireMode::Suppress && comesNear(over)) {
        return over;
    }
    return std::nullopt;
}

void recordShot(BattleState& state, Agent& shooter, const WeaponRule& weapon, Spot to, const Agent* victim) {
    const Spot from = shooter.body.position;
    shooter.arms.firedAt = state.now;
    state.tally.shotsFromAbove += from.level > 0 ? 1 : 0;
    state.effects.tracers.push_back({state.now, shooter.side, weapon.delivery, from, to, victim != nullptr});
    state.record(state.squadSees(shooter),
                 ShotFired{shooter.id, weapon.id, from, to, victim ? std::optional(victim->id) : std::nullopt});
}

bool isNearMiss(double heightM, const Agent& shooter, const Agent& other) {
    return shooter.body.position.level == other.body.position.level || (heightM > -1 && heightM < storeyM);
}

/// A shot on its way.
struct ShotLine {
    AirPoint muzzle;
    Vec2 course;
    double climb = 0; ///< For each metre on the plan.
    double endM = 0;

    AirPoint pointAt(double metres) const { return {muzzle.at + course * metres, muzzle.altitudeM + climb * metres}; }
    double alongM(const Body& body) const { return dot(course, Vec2(body.position) - muzzle.at); }
    double asideM(const Body& body) const { return std::abs(cross(course, Vec2(body.position) - muzzle.at)); }
    /// Above that body's feet, as it passes.
    double heightM(const Field& field, const Body& body) const {
        return pointAt(alongM(body)).altitudeM - field.altitudeM(cellAt(body.position));
    }
};

/// Cuts the line short at the first vehicle or wreck that it strikes. No id if it strikes none.
AgentId firstHull(const BattleState& state, const Agent& shooter, ShotLine& line) {
    AgentId struck;
    for (const AgentId id : state.vehicles) {
        const Agent& vehicle = state[id];
        const std::optional<double> entryM = vehicle.footprint().entryM(line.muzzle.at, line.course);
        if (id == shooter.id || vehicle.body.status == Status::Escaped || !entryM || *entryM > line.endM) {
            continue;
        }
        const double heightM =
            line.pointAt(*entryM).altitudeM - above(state.field, vehicle.body.position, vehicle.altitudeM()).altitudeM;
        if (heightM >= -underfootM && heightM <= vehicle.heightM()) {
            struck = id;
            line.endM = *entryM;
        }
    }
    return struck;
}

/// Cuts the line short at the first that it hits. Null if it hits nobody.
Agent* firstVictim(BattleState& state, const Agent& shooter, ShotLine& line) {
    const AgentId hull = firstHull(state, shooter, line);
    Agent* victim = state.has(hull) ? &state[hull] : nullptr;
    for (Agent& other : state.agents) {
        const double alongM = line.alongM(other.body);
        // Mates at one's shoulder are fired past.
        const double nearestM = shooter.isEnemyOf(other) ? -pointBlankM : 1.2;
        if (!other.isInTheOpen() || alongM <= nearestM || alongM > line.endM ||
            line.asideM(other.body) > other.unit->radiusM || other.unit->vehicle) {
            continue;
        }
        const double heightM = line.heightM(state.field, other.body);
        const bool pointBlank = alongM < pointBlankM && other.body.position.level == shooter.body.position.level;
        if ((heightM >= -underfootM && heightM <= heightOf(other.body.stance)) || pointBlank) {
            victim = &other;
            line.endM = std::max(0.0, alongM);
        }
    }
    return victim;
}

void traceShot(BattleState& state, Agent& shooter, const WeaponRule& weapon, AirPoint muzzle, AirPoint aim) {
    const double spread = spreadOf(shooter, weapon) / 1000;
    const Vec2 aimed = direction(muzzle.at, aim.at);
    ShotLine line{muzzle, direction({}, aimed + rightOf(aimed) * (spread * aimError(state.random)))};
    line.climb = (aim.altitudeM - muzzle.altitudeM) / std::max(0.5, distance(muzzle.at, aim.at)) +
                 spread * aimError(state.random);
    const ShotPath path = pathOfShot(state.field, muzzle, line.pointAt(weapon.rangeM * 1.2));
    line.endM = path.metres;
    Agent* victim = firstVictim(state, shooter, line);
    const AirPoint end = line.pointAt(line.endM);
    recordShot(state, shooter, weapon, onLevel(end.at, spotOf(state.field, end).level), victim);
    for (Agent& other : state.agents) {
        if (other.isInTheOpen() && shooter.isEnemyOf(other) && line.alongM(other.body) > 0 &&
            line.alongM(other.body) < line.endM + shortfallM && line.asideM(other.body) < nearMissM &&
            isNearMiss(line.heightM(state.field, other.body), shooter, other)) {
            suppress(state, other, weapon.suppression * shooter.profile.qualities.product(&rules::Quality::suppression),
                     shooter.body.position, shooter.id);
        }
    }
    if (victim) {
        wound(state, *victim, weapon.damage * state.random.between(0.6, 1.4), shooter.body.position, shooter,
              weapon.pierce);
    } else if (const double fragility = path.struck ? state.field.traitsAt(*path.struck).fragility : 0;
               fragility > 0 && state.random.chance(fragility)) {
        state.field.breakFeature(*path.struck);
    }
}

/// Claws and psionics go straight to a target that is in sight.
void strike(BattleState& state, Agent& agent, const WeaponRule& weapon) {
    if (!state.has(agent.arms.target)) {
        return;
    }
    Agent& target = state[agent.arms.target];
    const bool outOfReach = weapon.delivery == AttackMode::Melee &&
                            (target.body.position.level != agent.body.position.level || target.flies());
    const double hullM = target.unit->vehicle ? target.unit->vehicle->lengthM / 2 : 0;
    if (!target.isInTheOpen() || outOfReach ||
        !within(agent.body.position, target.body.position, weapon.rangeM + hullM) ||
        clarityBetween(state.field, agent, target) == 0) {
        return;
    }
    agent.arms.readyAt = state.now + weapon.interval;
    const bool lands = weapon.delivery == AttackMode::Psionic || state.random.chance(meleeHitChance);
    recordShot(state, agent, weapon, target.body.position, lands ? &target : nullptr);
    suppress(state, target, weapon.suppression, agent.body.position, agent.id);
    if (weapon.delivery == AttackMode::Psionic) {
        loseMorale(state, target, weapon.damage * agent.profile.damage / 100);
    } else if (lands) {
        wound(state, target, weapon.damage * state.random.between(0.6, 1.4), agent.body.position, agent, weapon.pierce);
    }
}

/// Fire that is ordered on to empty ground sweeps from side to side of it.
Spot sweptPoint(const BattleState& state, const Agent& agent, Spot middle) {
    constexpr double sweepM = 1.5;
    const auto turn = static_cast<double>((state.now / 2s + agent.id.number) % 5) - 2;
    return state.field.clamped(middle + rightOf(direction(agent.body.position, middle)) * (turn * sweepM));
}

/// The chance that `aimError` is less than this.
double chanceOfErrorBelow(double error) {
    const auto cube = [](double value) { return value > 0 ? value * value * value : 0; };
    const double sum = std::clamp((error + 3) / 2, 0.0, 3.0);
    return (cube(sum) - 3 * cube(sum - 1) + 3 * cube(sum - 2)) / 6;
}

void fireInBursts(BattleState& state, Agent& agent, const WeaponRule& weapon, Spot point) {
    Arms& arms = agent.arms;
    const AirPoint muzzle = agent.eye(state.field);
    const std::optional<AirPoint> aim = spotToHit(state, agent, muzzle, point);
    if (!aim || friendInLine(state, agent, onLevel(aim->at, point.level), spreadOf(agent, weapon))) {
        arms.readyAt = state.now + 400ms;
        return;
    }
    if (state.now >= arms.burstEnds) {
        arms.burstEnds = state.now + state.between(1s, 2s);
        hearGunfire(state, agent);
    }
    arms.readyAt = state.now + weapon.interval;
    if (arms.readyAt >= arms.burstEnds) {
        arms.readyAt += state.between(400ms, 1200ms);
    }
    arms.rounds -= weapon.magazine > 0 ? 1 : 0;
    for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
        traceShot(state, agent, weapon, muzzle, *aim);
    }
}

} // namespace

double aimError(Random& random) {
    double sum = 0;
    for (int i = 0; i < 3; ++i) {
        sum += random.between(-1, 1);
    }
    return sum;
}

std::optional<Spot> aimPoint(const BattleState& state, const Agent& agent) {
    const FireMode mode = agent.intent().fire;
    if (mode == FireMode::Hold || !agent.profile.weapon) {
        return std::nullopt;
    }
    if (const Intent& intent = agent.intent();
        intent.keepsToArc && intent.lookAt && mode == FireMode::Suppress && agent.arms.target == AgentId{}) {
        return sweptPoint(state, agent, *intent.lookAt);
    }
    if (!agent.senses.alert) {
        return std::nullopt;
    }
    const KnownEnemy* contact = agent.senses.known(agent.arms.target);
    if (!contact && mode == FireMode::Suppress) {
        // Each shooter starts at a different place in its memory, which spreads a team's fire.
        const auto contacts = agent.senses.contacts();
        std::size_t place =
            (agent.id.number + static_cast<std::size_t>(state.now / 4s)) % std::max<std::size_t>(contacts.size(), 1);
        for (std::size_t i = 0; i < contacts.size() && !contact; ++i) {
            const KnownEnemy& each = contacts[place];
            place = place + 1 == contacts.size() ? 0 : place + 1;
            const bool fresh = each.last.dugIn || state.now - each.last.at < worthSuppressing;
            if (each.known && fresh && within(agent.body.position, each.last.position, agent.profile.weapon->rangeM)) {
                contact = &each;
            }
        }
    }
    return contact ? std::optional(contact->last.position) : std::nullopt;
}

bool friendInLine(const BattleState& state, const Agent& shooter, Spot to, double spreadMrad) {
    const Vec2 course = direction(shooter.body.position, to);
    const double rangeM = distance(shooter.body.position, to);
    return std::ranges::any_of(state.agents, [&](const Agent& other) {
        const Vec2 offset = other.body.position - shooter.body.position;
        const double alongM = dot(course, offset);
        const bool beyond = alongM > rangeM;
        const int from = shooter.body.position.level;
        const double levelOfLine = std::max(0.0, from + (to.level - from) * alongM / std::max(1.0, rangeM));
        if (other.unit->vehicle) {
            return other.active() && !shooter.isEnemyOf(other) && other.id != shooter.id && !other.flies() &&
                   other.footprint().entryM(shooter.body.position, course).value_or(rangeM) < rangeM;
        }
        return other.isInTheOpen() && !shooter.isEnemyOf(other) && alongM > 1.2 && alongM < rangeM + 25 &&
               std::abs(other.body.position.level - levelOfLine) < 0.7 &&
               std::abs(cross(course, offset)) < 0.5 + alongM * spreadMrad / (beyond ? 1000 : 500) &&
               (!beyond || clarityBetween(state.field, shooter, other) > 0);
    });
}

void useWeapon(BattleState& state, Agent& agent) {
    Arms& arms = agent.arms;
    if (!agent.profile.weapon || state.now < arms.readyAt || agent.isAboard() ||
        (agent.unit->vehicle && !isManned(state, agent))) {
        return;
    }
    if (const WeaponRule& own = *agent.profile.weapon; own.magazine > 0 && arms.rounds <= 0) {
        arms.rounds = own.magazine;
        arms.readyAt = state.now + scaled(own.reload, agent.profile.qualities.product(&rules::Quality::reload));
        say(state, agent, Signal::Reloading);
        return;
    }
    const std::optional<Spot> point = aimPoint(state, agent);
    if (!point || dot(agent.body.facing, direction(agent.body.position, *point)) < onTargetCosine) {
        return;
    }
    const WeaponRule& weapon = weaponFor(state, agent, *point);
    if (weapon.delivery == AttackMode::Melee || weapon.delivery == AttackMode::Psionic) {
        strike(state, agent, weapon);
    } else if (within(agent.body.position, *point, weapon.rangeM)) {
        fireInBursts(state, agent, weapon, *point);
    }
}

double chanceToHit(const BattleState& state, const Agent& shooter, const Agent& target) {
    constexpr int slices = 9;
    const double rangeM = std::max(0.5, distance(shooter.body.position, target.body.position));
    if (!shooter.profile.weapon || rangeM > shooter.profile.weapon->rangeM) {
        return 0;
    }
    const double scatterM = std::max(1e-3, spreadOf(shooter, *shooter.profile.weapon) / 1000 * rangeM);
    const auto chanceBetween = [&](double lowM, double highM) {
        return chanceOfErrorBelow(highM / scatterM) - chanceOfErrorBelow(lowM / scatterM);
    };
    const auto shows = [&](double heightM) {
        const AirPoint muzzle = shooter.eye(state.field);
        const AirPoint aim = above(state.field, target.body.position, target.altitudeM() + heightM);
        ShotLine line{muzzle, direction(muzzle.at, aim.at), (aim.altitudeM - muzzle.altitudeM) / rangeM, rangeM};
        const AgentId hull = firstHull(state, shooter, line);
        return (!state.has(hull) || hull == target.id) && pathOfShot(state.field, muzzle, aim).whole;
    };

    const double aimedM = target.heightM() * (shows(target.heightM() * chestShare) ? chestShare : headShare);
    const double sliceM = target.heightM() / slices;
    double upright = 0;
    for (int slice = 0; slice < slices; ++slice) {
        const double lowM = slice * sliceM;
        upright += shows(lowM + sliceM / 2) ? chanceBetween(lowM - aimedM, lowM + sliceM - aimedM) : 0;
    }
    const double halfWidthM = target.unit->vehicle ? target.unit->vehicle->widthM / 2 : target.unit->radiusM;
    return upright * chanceBetween(-halfWidthM, halfWidthM);
}

} // namespace lw::battle
