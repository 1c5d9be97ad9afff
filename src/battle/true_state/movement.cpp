#include "battle/true_state/movement.hpp"

#include "battle/true_state/shooting.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double walkShare = 0.42;
constexpr PerEnum<BodyPosture, double> stanceShare{{1, 0.75, 0.3}};
constexpr double carryingShare = 0.7;
constexpr double shoulderM = 0.6;
constexpr double elbowM = 0.8;
constexpr double shuffleM = 0.1;

/// How long one waits for a mate who is in the way before squeezing past.
constexpr Duration longestWaitForMate = 600ms;

/// Turning for the next cell before reaching the middle of this one rounds the corners.
constexpr double turnEarlyM = 0.45;

// An agent turns 30 degrees in a tick, and looks that far to either side while it keeps watch.
constexpr double turnCosine = 0.8660254037844386;
constexpr double turnSine = 0.5;

Vec2 swung(Vec2 facing, bool toTheRight) {
    return direction({}, facing * turnCosine + rightOf(facing) * (toTheRight ? turnSine : -turnSine));
}

/// The first who is active, within `metres` of the point, and `suits`. Null if there is none.
const Agent* neighbourOf(const BattleState& state, Spot point, double metres, auto suits) {
    const auto found = state.crowd.firstNear(point, metres, state.agents.size(), [&](std::size_t place) {
        const Agent& each = state.agents[place];
        return withinOnLevel(each.body.position, point, metres) && each.active() && suits(each);
    });
    return found ? &state.agents[*found] : nullptr;
}

bool mateInTheWay(const BattleState& state, const Agent& agent, Vec2 heading) {
    return neighbourOf(state, agent.body.position + heading * shoulderM, shoulderM * 0.8,
                       [&](const Agent& other) { return other.side == agent.side; }) != nullptr;
}

/// Goes up or down the stairs that it stands on.
void climb(const Field& field, Body& body, Intent& intent) {
    const Cell next = intent.path.back();
    const int way = next.level - body.position.level;
    const double climbS = field.traitsAt(way > 0 ? next - oneLevel : next).climbS;
    body.riseM += way * storeyM * inSeconds(tickLength) / climbS * (body.carrying == AgentId{} ? 1 : carryingShare);
    if (std::abs(body.riseM) >= storeyM) {
        body.position.level = body.previous.level = next.level;
        body.riseM = 0;
        intent.path.pop_back();
    }
}

void step(BattleState& state, Agent& agent, Intent& intent) {
    Body& body = agent.body;
    const Cell next = intent.path.back();
    if (!state.field.canStep(cellAt(body.position), next)) {
        state.memories[agent.side].learnAround(state.field, cellAt(body.position));
        return;
    }
    if (const Cell way = next - cellAt(body.position); way.x == 0 && way.y == 0 && way.level != 0) {
        climb(state.field, body, intent);
        return;
    }
    body.riseM = 0;
    const Vec2 heading = direction(body.position, centreOf(next));
    body.blockedFor = mateInTheWay(state, agent, heading) ? body.blockedFor + tickLength : Duration{};
    if (body.blockedFor > Duration{} && body.blockedFor <= longestWaitForMate) {
        return;
    }
    if (const Feature open = state.field.traitsAt(next).opensTo; open != Feature::None) {
        state.field.replaceFeature(next, open);
    }
    const double speedMps = agent.profile.runMps * (intent.pace == Pace::Run ? 1 : walkShare) *
                            stanceShare[body.stance] * (body.carrying == AgentId{} ? 1 : carryingShare);
    const double leftM = distance(body.position, centreOf(next));
    const double strideM = std::min(leftM, speedMps * inSeconds(tickLength));
    body.position = body.position + heading * strideM;
    body.heading = heading;
    if (!state.field.hasFloor(cellAt(body.position))) {
        body.position.level = body.previous.level = state.field.floorUnder(cellAt(body.position)).level;
    }
    if (body.position.level == next.level && leftM - strideM <= (intent.path.size() > 1 ? turnEarlyM : 0.05)) {
        intent.path.pop_back();
    }
}

/// Those who have stopped on top of each other shuffle apart.
void makeRoom(const BattleState& state, Agent& agent) {
    const Spot here = agent.body.position;
    const Agent* other = neighbourOf(state, here, elbowM, [&](const Agent& each) { return each.id != agent.id; });
    if (!other || agent.arms.onGun || agent.profile.runMps == 0) {
        return;
    }
    const Spot aside = state.field.clamped(here + direction(other->body.position, here) * shuffleM);
    if (state.field.canStep(cellAt(here), cellAt(aside)) &&
        state.field.traitsAt(cellAt(aside)).opensTo == Feature::None) {
        agent.body.position = agent.body.previous = aside;
    }
}

/// Brings along the mate whom it carries, or lays down one who has died.
void carryMate(BattleState& state, Agent& carrier) {
    Agent& carried = state[carrier.body.carrying];
    carried.body.position = carrier.body.position;
    state.notePlaceOf(carried);
    carried.body.previous = carrier.body.previous;
    carried.body.riseM = carrier.body.riseM;
    carried.body.facing = rightOf(carrier.body.facing);
    SquadMember& member = state.memberOf(carried);
    member.position = carried.body.position;
    member.medic = carrier.id;
    member.medicHeardAt = state.now;
    if (carried.body.status != Status::Down) {
        carried.body.previous = carried.body.position;
        carrier.body.carrying = {};
    }
}

Vec2 wantedFacing(const BattleState& state, const Agent& agent) {
    const Body& body = agent.body;
    const Intent& intent = agent.intent();
    if (const std::optional<Spot> aim = aimPoint(state, agent)) {
        return direction(body.position, *aim);
    }
    if (body.position != body.previous) {
        return body.heading;
    }
    const Vec2 watch = intent.lookAt ? direction(body.position, *intent.lookAt) : body.heading;
    const auto glance = (state.now / 2s + agent.id.number) % 4;
    return glance % 2 == 0 ? watch : swung(watch, glance == 1);
}

} // namespace

void moveBody(BattleState& state, Agent& agent) {
    Body& body = agent.body;
    Intent& intent = agent.intent();
    body.previous = body.position;
    body.stance = intent.stance;
    if (intent.moving && !intent.path.empty()) {
        step(state, agent, intent);
    } else if (state.isDueFor(agent, 200ms)) {
        body.riseM = 0;
        makeRoom(state, agent);
    }
    state.notePlaceOf(agent);
    // A goal that is still moving says so again on the next tick.
    intent.moving = false;
    if (state.has(body.carrying)) {
        carryMate(state, agent);
    }

    const Vec2 wanted = wantedFacing(state, agent);
    body.facing = dot(body.facing, wanted) >= turnCosine ? wanted : swung(body.facing, cross(body.facing, wanted) > 0);
}

} // namespace lw::battle
