#include "battle/squad/command.hpp"

#include "battle/agent/world.hpp"
#include "battle/field/queries.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// Long enough for the battle to pause itself, and for the player to hold the go.
constexpr Duration pauseBeforeGo = 1s;

Message orderFor(const Command& command, const Member& member, Signal signal) {
    Message message = compose(signal, command.leadership.side, command.board.leader, Medium::Radio, command.now);
    message.audience = Audience::Recipient;
    message.recipient = member.id;
    message.sightings = command.board.sightings();
    return message;
}

} // namespace

Command::Command(World& world, Leadership& held)
    : leadership(held), plan(held.plan), board(world.boards[held.side]), field(world.field), now(world.now),
      world_(world) {}

void Command::enter(Phase phase) {
    plan.phase = phase;
    plan.phaseBegan = now;
    plan.allReadyAt.reset();
    plan.recalled = false;
    board.quarry = {};
    for (Member& member : board.members) {
        member.asksTurn = member.hasTurn = member.seizing = false;
    }
    if (leadership.phases.empty() || leadership.phases.back() != phase) {
        leadership.phases.push_back(phase);
        announce(PhaseBegan{leadership.side, plan.manoeuvre, phase});
    }
}

void Command::task(Member& member, Signal signal, Vec2 post, Vec2 mark, Duration delay) {
    member.tasking = {post, Field::clamped(mark), ++leadership.orders};
    member.ready = false;
    Message message = orderFor(*this, member, signal);
    message.tasking = member.tasking;
    message.due += delay;
    world_.signals.send(std::move(message));
}

void Command::taskAbreast(std::span<Member* const> members, Signal signal, Vec2 middle, Vec2 mark, double spacingM,
                          Duration delay) {
    const Vec2 along = rightOf(direction(within(middle, mark, 1) ? centre() : middle, mark));
    // Keeping their order from left to right, nobody crosses another's lane.
    std::vector<Member*> line(members.begin(), members.end());
    std::ranges::sort(line, {},
                      [&](const Member* member) { return std::pair(dot(along, member->position), member->id); });
    std::vector<Vec2> taken;
    double offsetM = -spacingM * (static_cast<double>(line.size()) - 1) / 2;
    for (Member* member : line) {
        Vec2 post = Field::clamped(middle + along * offsetM);
        if (!field.walkable(cellAt(post)) || field.at(post).room != field.at(Field::clamped(middle)).room) {
            post = field.at(Field::clamped(middle)).room == 0 && field.at(post).room == 0 ? post : middle;
        }
        taken.push_back(footing(field, post, taken));
        task(*member, signal, taken.back(), mark, delay);
        offsetM += spacingM;
    }
}

void Command::tell(const Member& member, Signal signal) {
    world_.signals.send(orderFor(*this, member, signal));
}

bool Command::giveGo(bool ready) {
    if (!ready) {
        plan.allReadyAt.reset();
    } else if (!plan.allReadyAt) {
        plan.allReadyAt = now;
        announce(GoImminent{});
    }
    const bool held = leadership.goHeld || board.member(board.leader).takenOver;
    if (!plan.goOrdered && (!ready || held || now - *plan.allReadyAt < pauseBeforeGo)) {
        return false;
    }
    plan.goOrdered = false;
    plan.allReadyAt.reset();
    for (const Member* member : board.team()) {
        tell(*member, Signal::Go);
    }
    return true;
}

Vec2 Command::centre() const {
    const std::vector<Member*> team = board.team();
    const auto remoteness = [&](const Member* from) {
        double sum = 0;
        for (const Member* other : team) {
            sum += distance(from->position, other->position);
        }
        return sum;
    };
    return team.empty() ? field.objective : std::ranges::min(team, {}, remoteness)->position;
}

bool Command::underFire(std::span<Member* const> members) const {
    return std::ranges::any_of(
        members, [&](const Member* member) { return member->firedOnAt && now - *member->firedOnAt < 3s; });
}

std::optional<Sighting> Command::nearestEnemy() const {
    if (board.sightings().empty()) {
        return std::nullopt;
    }
    const Vec2 here = centre();
    return std::ranges::min(board.sightings(), {}, [&](const Sighting& each) { return distance(here, each.position); });
}

Vec2 Command::expectedEnemy() const {
    return leadership.doctrine.holdsGround ? field.exit : field.objective;
}

Vec2 Command::lastInSight(Vec2 from, Vec2 to) const {
    const Path way = world_.pathfinder.find(field, cellAt(from), cellAt(footing(field, to))).value_or(Path{});
    const auto seen = std::ranges::find_if(way, [&](Cell cell) {
        return within(from, centreOf(cell), daySightM) && lineOfFire(field, from, centreOf(cell));
    });
    return seen == way.end() ? to : centreOf(*seen);
}

bool Command::awaitsReinforcements() const {
    const auto isSeat = [&](const Agent& agent) {
        return agent.unit->seat && agent.active() && agent.side == leadership.side;
    };
    return std::ranges::find(world_.arrivals, leadership.side, &Arrival::side) != world_.arrivals.end() ||
           std::ranges::any_of(world_.agents, isSeat);
}

void Command::announce(Happening what) {
    world_.record(leadership.side == Side::Squad, std::move(what));
}

bool allReady(std::span<Member* const> members) {
    return std::ranges::all_of(members, &Member::ready);
}

} // namespace lw::battle
