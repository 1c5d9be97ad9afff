#include "battle/true_state/steps.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double walkShare = 0.42;
constexpr PerEnum<BodyPosture, double> stanceShare{{1, 0.75, 0.3}};
constexpr double carryingShare = 0.7;
constexpr Duration dropTime = 700ms;

/// Turning for the next cell before reaching the middle of this one rounds the corners.
constexpr double turnEarlyM = 0.45;

/// How far each of two who pass keeps to the right. It leaves both within a doorway.
constexpr double swerveM = 0.35;

double loadShare(const Body& body) {
    return body.carrying == AgentId{} && !body.laden ? 1 : carryingShare;
}

void walkOn(Agent& agent, double tempoShare) {
    Body& body = agent.body;
    const Spot end = centreOf(body.step->to);
    const double strideM = agent.profile.runMps * (agent.intent().pace == Pace::Run ? 1 : walkShare) *
                           stanceShare[body.stance] * loadShare(body) * inSeconds(tickLength) * tempoShare;
    if (body.position != end) {
        body.heading = direction(body.position, end);
    }
    if (within(body.position, end, strideM)) {
        body.position = end;
        body.step.reset();
    } else {
        body.position = body.position + body.heading * strideM;
    }
}

/// `share` of the way through a timed step. The level changes half way, so the next in line can close up.
void placeAlong(Body& body, const CellStep& step, double share) {
    const Spot end = centreOf(step.to);
    const int levels = end.level - step.from.level;
    const Vec2 way = within(step.from, end, 0.1) ? Vec2{static_cast<double>(levels), 0} : direction(step.from, end);
    const double asideM = step.passing ? 2 * swerveM * std::sqrt(share * (1 - share)) : 0;
    body.position = step.from + (end - step.from) * share + rightOf(way) * asideM;
    body.position.level = body.previous.level = share < 0.5 ? step.from.level : end.level;
    body.riseM = storeyM * (levels * share - (body.position.level - step.from.level));
}

} // namespace

Duration timeToChangeLevel(const Field& field, const Body& body, Cell to) {
    const Cell from = body.cell();
    if (from.level == to.level) {
        return {};
    }
    if (from.x != to.x || from.y != to.y) {
        return dropTime;
    }
    const double climbS = field.traitsAt(from.level < to.level ? from : to).climbS;
    return std::max(tickLength, scaled(1s, climbS / loadShare(body)));
}

void openDoor(Field& field, Cell cell) {
    if (const Feature open = field.traitsAt(cell).opensTo; open != Feature::None) {
        field.replaceFeature(cell, open);
    }
}

void beginStep(BattleState& state, Agent& agent, Cell to, Duration takes, bool passing) {
    openDoor(state.field, to);
    agent.body.step = CellStep{agent.body.position, to, state.now, takes, passing};
    agent.body.blockedFor = {};
}

bool isReadyToTurn(const Body& body) {
    return !body.step || (body.step->takes == Duration{} && within(body.position, centreOf(body.step->to), turnEarlyM));
}

void continueStep(const BattleState& state, Agent& agent) {
    Body& body = agent.body;
    const CellStep step = *body.step;
    if (step.takes == Duration{}) {
        const Ref<rules::TempoRule> tempo = state.tempoOf(agent);
        walkOn(agent, tempo ? tempo->pace : 1);
    } else if (state.now < step.began + step.takes) {
        placeAlong(body, step, std::max(0.0, inSeconds(state.now - step.began) / inSeconds(step.takes)));
    } else {
        body.position = centreOf(step.to);
        body.previous.level = step.to.level;
        body.riseM = 0;
        body.step.reset();
    }
}

} // namespace lw::battle
