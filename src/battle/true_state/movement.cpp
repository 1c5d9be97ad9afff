#include "battle/true_state/movement.hpp"

#include "battle/true_state/shooting.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double walkShare = 0.42;
constexpr PerEnum<Posture, double> stanceShare{{1, 0.75, 0.3}};
constexpr double burdenedShare = 0.7;
constexpr double shoulderM = 0.6;
constexpr double elbowM = 0.8;
constexpr double shuffleM = 0.1;

/// How long one waits for a mate who is in the way before squeezing past.
constexpr Duration patience = 600ms;

/// Turning for the next cell before reaching the middle of this one rounds the corners.
constexpr double turnEarlyM = 0.45;

// An agent turns 30 degrees in a tick, and looks that far to either side while it keeps watch.
constexpr double turnCosine = 0.8660254037844386;
constexpr double turnSine = 0.5;

Vec2 swung(Vec2 facing, bool toTheRight) {
    return direction({}, facing * turnCosine + rightOf(facing) * (toTheRight ? turnSine : -turnSine));
}

/// The first who is active, within `metres` of the point, and `suits`. Null if there is none.
const Agent* neighbourOf(const BattleState& world, Vec2 point, double metres, auto suits) {
    const auto found = world.crowd.firstNear(point, metres, world.agents.size(), [&](std::size_t place) {
        const Agent& each = world.agents[place];
        return within(each.body.position, point, metres) && each.active() && suits(each);
    });
    return found ? &world.agents[*found] : nullptr;
}

bool mateInTheWay(const BattleState& world, const Agent& agent, Vec2 heading) {
    return neighbourOf(world, agent.body.position + heading * shoulderM, shoulderM * 0.8,
                       [&](const Agent& other) { return other.side == agent.side; }) != nullptr;
}

void step(BattleState& world, Agent& agent, Intent& intent) {
    Body& body = agent.body;
    const Cell next = intent.path.back();
    if (!world.field.canStep(cellAt(body.position), next)) {
        return;
    }
    const Vec2 heading = direction(body.position, centreOf(next));
    body.blockedFor = mateInTheWay(world, agent, heading) ? body.blockedFor + tickLength : Duration{};
    if (body.blockedFor > Duration{} && body.blockedFor <= patience) {
        return;
    }
    if (world.field[next].feature == Feature::Door) {
        world.field.reshape(next).feature = Feature::OpenDoor;
    }
    const double speedMps = agent.profile.runMps * (intent.pace == Pace::Run ? 1 : walkShare) *
                            stanceShare[body.stance] * (body.burden == AgentId{} ? 1 : burdenedShare);
    const double leftM = distance(body.position, centreOf(next));
    const double strideM = std::min(leftM, speedMps * inSeconds(tickLength));
    body.position = body.position + heading * strideM;
    body.heading = heading;
    if (leftM - strideM <= (intent.path.size() > 1 ? turnEarlyM : 0.05)) {
        intent.path.pop_back();
    }
}

/// Those who have stopped on top of each other shuffle apart.
void makeRoom(const BattleState& world, Agent& agent) {
    const Vec2 here = agent.body.position;
    const Agent* other = neighbourOf(world, here, elbowM, [&](const Agent& each) { return each.id != agent.id; });
    if (!other || agent.arms.onGun || agent.profile.runMps == 0) {
        return;
    }
    const Vec2 aside = Field::clamped(here + direction(other->body.position, here) * shuffleM);
    if (world.field.canStep(cellAt(here), cellAt(aside)) && world.field.at(aside).feature != Feature::Door) {
        agent.body.position = agent.body.previous = aside;
    }
}

/// Brings along the mate whom it carries, or lays down one who has died.
void bear(BattleState& world, Agent& bearer) {
    Agent& borne = world[bearer.body.burden];
    borne.body.position = bearer.body.position;
    world.notePlaceOf(borne);
    borne.body.previous = bearer.body.previous;
    borne.body.facing = rightOf(bearer.body.facing);
    SquadMember& member = world.memberOf(borne);
    member.position = borne.body.position;
    member.medic = bearer.id;
    member.medicHeardAt = world.now;
    if (borne.body.status != Status::Down) {
        borne.body.previous = borne.body.position;
        bearer.body.burden = {};
    }
}

Vec2 wantedFacing(const BattleState& world, const Agent& agent) {
    const Body& body = agent.body;
    const Intent& intent = agent.intent();
    if (const std::optional<Vec2> aim = aimPoint(world, agent)) {
        return direction(body.position, *aim);
    }
    if (body.position != body.previous) {
        return body.heading;
    }
    const Vec2 watch = intent.lookAt ? direction(body.position, *intent.lookAt) : body.heading;
    const auto glance = (world.now / 2s + agent.id.number) % 4;
    return glance % 2 == 0 ? watch : swung(watch, glance == 1);
}

} // namespace

void moveBody(BattleState& world, Agent& agent) {
    Body& body = agent.body;
    Intent& intent = agent.intent();
    body.previous = body.position;
    body.stance = intent.stance;
    if (intent.moving && !intent.path.empty()) {
        step(world, agent, intent);
    } else if (world.isBeatOf(agent, 200ms)) {
        makeRoom(world, agent);
    }
    world.notePlaceOf(agent);
    // A goal that is still moving says so again on the next tick.
    intent.moving = false;
    if (world.has(body.burden)) {
        bear(world, agent);
    }

    const Vec2 wanted = wantedFacing(world, agent);
    body.facing = dot(body.facing, wanted) >= turnCosine ? wanted : swung(body.facing, cross(body.facing, wanted) > 0);
}

} // namespace lw::battle
