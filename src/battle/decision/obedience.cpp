#include "battle/decision/obedience.hpp"

#include "battle/decision/judgement.hpp"

namespace lw::battle {
namespace {

/// How long an arc is kept when something follows it without a code.
constexpr Duration briefWatch = 5s;

/// An arc is kept until the next step may begin.
GoalStatus keepArc(const Situation& situation, GoalState& state) {
    const std::vector<QueuedStep>& steps = situation.self.mind.steps;
    if (!state.begun) {
        state.until = situation.now + briefWatch;
    }
    if (steps.size() > 1 && steps[1].asked.after) {
        state.until = situation.now;
    }
    return steps.size() > 1 && !steps[1].asked.after && situation.now >= state.until ? GoalStatus::Done
                                                                                     : GoalStatus::Running;
}

GoalStatus performAssignment(Situation& situation, Intent& intent, Assignment& assignment) {
    if (assignment.kind != AssignmentKind::None && assignment.subject != situation.self.body.aboard) {
        situation.actions.bailOut(intent.stance);
    }
    switch (assignment.kind) {
    case AssignmentKind::None: break;
    case AssignmentKind::Move: return situation.travel(intent);
    case AssignmentKind::Throw:
        return situation.throwOrdnance(intent, assignment.state, assignment.ordnance, assignment.at);
    case AssignmentKind::Stun: return situation.stun(intent, assignment.state, assignment.subject);
    case AssignmentKind::GiveAid: return situation.giveAid(intent, assignment.state, assignment.subject);
    case AssignmentKind::Watch:
    case AssignmentKind::Suppress: return keepArc(situation, assignment.state);
    case AssignmentKind::Board: return situation.boardVehicle(intent, assignment.subject);
    }
    return GoalStatus::Done;
}

/// Returns what the soldier is left looking at, if the step says.
std::optional<Spot> finishStep(Situation& situation, Intent& intent) {
    std::vector<QueuedStep>& steps = situation.self.mind.steps;
    const OrderStep done = steps.front().asked;
    steps.erase(steps.begin());
    if (done.kind == StepKind::TakeCover || done.kind == StepKind::Stack) {
        intent.stance = BodyPosture::Crouch;
    }
    if (done.kind == StepKind::Suppress) {
        intent.fire = rules::FireMode::AtWill;
    }
    intent.keepsToArc = false;
    return done.kind == StepKind::Stack ? done.at : done.facing;
}

} // namespace

void beginNextStep(Agent& agent, SquadMember& member) {
    Mind& mind = agent.mind;
    if (mind.assignment.kind != AssignmentKind::None || mind.steps.empty() || mind.steps.front().asked.after) {
        return;
    }
    const OrderStep& step = mind.steps.front().asked;
    Intent& intent = mind.tasks[Layer::Order].intent;
    intent = {.stance = intent.stance, .pace = step.pace, .fire = intent.fire, .lookAt = step.facing};
    if (step.staysPut()) {
        const bool suppresses = step.kind == StepKind::Suppress;
        mind.assignment = {.kind = suppresses ? AssignmentKind::Suppress : AssignmentKind::Watch, .at = step.at};
        if (suppresses || intent.fire != rules::FireMode::Hold) {
            intent.fire = suppresses ? rules::FireMode::Suppress : rules::FireMode::AtWill;
        }
        intent.lookAt = step.at;
        intent.keepsToArc = true;
    } else if (step.kind == StepKind::Board) {
        mind.assignment = {.kind = AssignmentKind::Board, .subject = step.vehicle};
    } else {
        mind.assignment = {.kind = AssignmentKind::Move};
        member.claim = intent.destination = mind.steps.front().post;
        intent.fire = step.kind == StepKind::GoIn ? rules::FireMode::AtWill : intent.fire;
    }
}

void carryOutOrders(Situation& situation) {
    Mind& mind = situation.self.mind;
    Intent& intent = mind.tasks[Layer::Order].intent;
    beginNextStep(situation.self, situation.member);
    const bool idle = mind.assignment.kind == AssignmentKind::None;
    const GoalStatus progress = performAssignment(situation, intent, mind.assignment);
    mind.assignment.state.begun = true;
    if (progress == GoalStatus::Running) {
        return;
    }
    if (!idle && !mind.steps.empty() && !mind.steps.front().asked.after) {
        mind.facingOrdered = finishStep(situation, intent);
    }
    mind.assignment = {};
    if (situation.self.arms.target == AgentId{}) {
        intent.lookAt = mind.facingOrdered ? mind.facingOrdered : locate(situation, rules::Place::Threat, 0);
    }
}

} // namespace lw::battle
