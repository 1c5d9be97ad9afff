#include "battle/true_state/movement.hpp"

#include "battle/true_state/shooting.hpp"
#include "battle/true_state/steps.hpp"
#include "battle/true_state/traffic.hpp"
#include "battle/true_state/vehicles.hpp"

namespace lw::battle {
namespace {

constexpr Duration settlePeriod = 500ms;

// An agent turns 30 degrees in a tick, and looks that far to either side while it keeps watch.
constexpr double turnCosine = 0.8660254037844386;
constexpr double turnSine = 0.5;

Vec2 swung(Vec2 facing, bool toTheRight) {
    return direction({}, facing * turnCosine + rightOf(facing) * (toTheRight ? turnSine : -turnSine));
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

void walk(BattleState& state, Agent& agent) {
    Body& body = agent.body;
    Intent& intent = agent.intent();
    body.previous = body.position;
    body.stance = intent.stance;
    if (body.step && !state.field.walkable(body.step->to)) {
        body.step.reset();
        body.riseM = 0;
    }
    if (intent.moving && !intent.path.empty()) {
        body.wayBack.clear();
        if (isReadyToTurn(body)) {
            takeNextCell(state, agent, intent);
        }
    } else {
        body.blockedFor = {};
        if (!body.step && state.isDueFor(agent, settlePeriod)) {
            settle(state, agent);
        }
    }
    if (body.step) {
        continueStep(state, agent);
    }
}

Vec2 wantedFacing(const BattleState& state, const Agent& agent) {
    const Body& body = agent.body;
    const Intent& intent = agent.intent();
    if (const std::optional<Spot> aim = aimPoint(state, agent)) {
        return direction(body.position, *aim);
    }
    // One who walks can keep facing where the player said.
    const bool sidesteps = agent.mind.steering == Layer::Order && intent.lookAt && intent.pace == Pace::Walk;
    if (body.position != body.previous && !sidesteps) {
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
    if (agent.unit->vehicle) {
        body.previous = body.position;
        drive(state, agent);
    } else if (!agent.isAboard()) {
        walk(state, agent);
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
