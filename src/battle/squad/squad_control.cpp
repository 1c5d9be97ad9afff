#include "battle/squad/squad_control.hpp"

#include "battle/field/queries.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// Long enough for the battle to pause itself, and for the player to hold the go.
constexpr Duration pauseBeforeGo = 1s;

Message orderFor(const SquadControl& control, const SquadMember& member, Signal signal) {
    Message message = compose(signal, control.leadership.side, control.board.leader, Medium::Radio, control.now);
    message.audience = Audience::Recipient;
    message.recipient = member.id;
    message.sightings = control.board.sightings();
    return message;
}

} // namespace

SquadControl::SquadControl(const SideContext& side, Leadership& held, rules::DoctrineRule followed,
                           const rules::TempoRule& kept, SignalQueue& radio, bool reinforced)
    : SideContext(side), leadership(held), plan(held.plan), doctrine(std::move(followed)), tempo(kept),
      awaitsReinforcements(reinforced), radio_(radio) {}

void SquadControl::enter(Phase phase) {
    plan.phase = phase;
    plan.phaseBegan = now;
    plan.allReadyAt.reset();
    plan.recalled = false;
    board.captureTarget = {};
    for (SquadMember& member : board.members) {
        member.asksTurn = member.hasTurn = member.seizing = false;
    }
    if (leadership.phases.empty() || leadership.phases.back() != phase) {
        leadership.phases.push_back(phase);
        events.record(PhaseBegan{leadership.side, plan.manoeuvre, phase});
    }
}

void SquadControl::task(SquadMember& member, Signal signal, Spot post, Spot mark, Duration delay) {
    task(member, signal, {.post = post, .mark = field.clamped(mark)}, delay);
}

void SquadControl::task(SquadMember& member, Signal signal, Tasking tasking, Duration delay) {
    tasking.serial = ++leadership.orders;
    member.tasking = tasking;
    member.ready = false;
    Message message = orderFor(*this, member, signal);
    message.tasking = member.tasking;
    message.due += delay;
    radio_.send(std::move(message));
}

void SquadControl::taskAbreast(std::span<SquadMember* const> members, Signal signal, Spot middle, Spot mark,
                               double spacingM, Duration delay) {
    const Vec2 along = rightOf(direction(within(middle, mark, 1) ? centre() : middle, mark));
    // Keeping their order from left to right, nobody crosses another's lane.
    std::vector<SquadMember*> line(members.begin(), members.end());
    std::ranges::sort(line, {},
                      [&](const SquadMember* member) { return std::pair(dot(along, member->position), member->id); });
    std::vector<Spot> taken;
    double offsetM = -spacingM * (static_cast<double>(line.size()) - 1) / 2;
    for (SquadMember* member : line) {
        Spot post = field.clamped(middle + along * offsetM);
        if (!field.walkable(cellAt(post)) || field.at(post).room != field.at(field.clamped(middle)).room) {
            post = field.at(field.clamped(middle)).room == 0 && field.at(post).room == 0 ? post : middle;
        }
        taken.push_back(nearestFreeSpot(field, post, taken));
        task(*member, signal, taken.back(), mark, delay);
        offsetM += spacingM;
    }
}

void SquadControl::tell(const SquadMember& member, Signal signal, AgentId subject) {
    Message message = orderFor(*this, member, signal);
    message.subject = subject;
    radio_.send(std::move(message));
}

bool SquadControl::giveGo(bool ready) {
    if (!ready) {
        plan.allReadyAt.reset();
    } else if (!plan.allReadyAt) {
        plan.allReadyAt = now;
        events.record(GoImminent{});
    }
    const bool held = leadership.goHeld || board.member(board.leader).takenOver;
    if (!plan.goOrdered && (!ready || held || now - *plan.allReadyAt < pauseBeforeGo)) {
        return false;
    }
    plan.goOrdered = false;
    plan.allReadyAt.reset();
    for (const SquadMember* member : board.team()) {
        tell(*member, Signal::Go);
    }
    return true;
}

Spot SquadControl::centre() const {
    const std::vector<SquadMember*> team = board.team();
    const auto distanceScore = [&](const SquadMember* from) {
        double sum = 0;
        for (const SquadMember* other : team) {
            sum += distance(from->position, other->position);
        }
        return sum;
    };
    return team.empty() ? field.objective : std::ranges::min(team, {}, distanceScore)->position;
}

bool SquadControl::underFire(std::span<SquadMember* const> members) const {
    return std::ranges::any_of(
        members, [&](const SquadMember* member) { return member->firedOnAt && now - *member->firedOnAt < 3s; });
}

bool SquadControl::enemySeenWithin(Duration span, double metres) const {
    return std::ranges::any_of(board.sightings(), [&](const EnemyReport& enemy) {
        return now - enemy.at < span && std::ranges::any_of(
                                            board.members,
                                            [&](const SquadMember& member) {
                                                return member.active && member.followsLeader &&
                                                       within(member.position, enemy.position, metres);
                                            });
    });
}

std::optional<EnemyReport> SquadControl::nearestEnemy() const {
    if (board.sightings().empty()) {
        return std::nullopt;
    }
    const Spot here = centre();
    return std::ranges::min(board.sightings(), {},
                            [&](const EnemyReport& each) { return distance(here, each.position); });
}

bool SquadControl::barsTheWay(Spot enemy, Spot team) const {
    constexpr double behindM = 10;
    const SquadAim& aim = leadership.aim;
    if (!aim.at || (aim.kind == SquadAim::Kind::Sweep && (leadership.closedIn || !sneaks()))) {
        return true;
    }
    const bool ahead = distance(enemy, *aim.at) < distance(team, *aim.at) + behindM;
    const bool near = within(enemy, team, tempo.fightWithinM);
    return (near && ahead && !sneaks()) ||
           (within(enemy, *aim.at, tempo.guardedWithinM) && within(enemy, team, daySightM));
}

Spot SquadControl::expectedEnemy() const {
    return leadership.repertoire.holdsGround ? field.exit : field.objective;
}

Spot SquadControl::lastInSight(Spot from, Spot to) const {
    const Path way = pathfinder.find(field, cellAt(from), cellAt(nearestFreeSpot(field, to))).value_or(Path{});
    const auto seen = std::ranges::find_if(way, [&](Cell cell) {
        return within(from, centreOf(cell), daySightM * field.sky.sight) && lineOfFire(field, from, centreOf(cell));
    });
    return seen == way.end() ? to : centreOf(*seen);
}

bool allReady(std::span<SquadMember* const> members) {
    return std::ranges::all_of(members, &SquadMember::ready);
}

} // namespace lw::battle
