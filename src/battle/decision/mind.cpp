#include "battle/decision/mind.hpp"

#include "battle/decision/effort.hpp"
#include "battle/decision/goals.hpp"
#include "battle/decision/judgement.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr Duration retryDelay = 1s;

/// How near its post one whom the player steers must be to count as in position.
constexpr double playersPostM = 6;

class Thinker {
public:
    Thinker(Situation& situation, const rules::BattleRules& rules) : rules_(rules), s_(situation), mind_(situation.self.mind) {}

    void think() {
        mind_.effortDebt -= std::min(mind_.effortDebt, effort::repaidEachTick);
        assumeRole();
        takeSignals();
        if (!advance(Layer::Panic) && !obey() && !react() && !converse()) {
            behave();
        }
        writeUp();
        s_.spendEffort(0);
    }

private:
    void enter(const std::string& state, Signal by) {
        mind_.state = s_.member.state = state;
        mind_.enteredBy = by;
        mind_.retryAt = {};
        mind_.tasks[Layer::Behaviour].run.stop();
        dropUnsuitedInterruptions();
        s_.events.record(StateEntered{s_.self.id, mind_.character->id, state});
    }

    /// One whose turn has come, say, does not first finish a halt to shoot.
    void dropUnsuitedInterruptions() {
        const Ref<rules::DangerRule> rule = mind_.character->danger;
        const auto& alarm = mind_.dangers.heeded();
        if (!rule || (alarm && !passes(s_, rule->reactions[alarm->cause].guard))) {
            mind_.tasks[Layer::Danger].active = false;
        }
        mind_.tasks[Layer::Conversation].active = false;
    }

    /// Takes up the role that the leader has written on the blackboard. The loadout stays.
    void assumeRole() {
        if (s_.member.role != s_.self.role) {
            s_.self.role = s_.member.role;
            const rules::RoleRule& role = rules_.ruleOf(s_.self.role);
            const bool soldier = s_.self.side == Faction::Squad;
            mind_.character = soldier || !role.alienCharacter ? role.unit->character : role.alienCharacter;
            s_.events.record(RoleTaken{s_.self.id, s_.self.role});
            enter(mind_.character->start, Signal::Done);
        }
    }

    void takeSignals() {
        bool switched = false;
        PerEnum<Signal, bool> unheeded;
        for (const Signal signal : mind_.inbox) {
            // How the last state's pipe ended is nothing to the next state.
            if (switched && (signal == Signal::Done || signal == Signal::Failed)) {
                continue;
            }
            // Every mate reports its contacts, so the same signal often comes many times over.
            const rules::Handler* handler = unheeded[signal] ? nullptr : mind_.character->handler(mind_.state, signal);
            unheeded[signal] = handler == nullptr;
            if (handler) {
                unheeded = {};
            }
            if (handler && !handler->to.empty()) {
                switched = true;
                enter(handler->to, signal);
            }
            if (handler && handler->insert) {
                startState();
                mind_.tasks[Layer::Behaviour].run.insert(handler->insert);
            }
        }
        mind_.inbox.clear();
    }

    /// Runs a layer's pipe. True if the layer steers on this tick.
    bool advance(Layer layer) {
        Task& task = mind_.tasks[layer];
        if (!task.active) {
            return false;
        }
        GoalPerformer performer(s_, task.intent);
        task.active = task.run.advance(performer) == GoalStatus::Running;
        mind_.steering = layer;
        return task.active;
    }

    void interrupt(Layer layer, Ref<rules::PipeRule> pipe) {
        const Intent& usual = mind_.tasks[Layer::Behaviour].intent;
        Task& task = mind_.tasks[layer];
        task.active = true;
        task.intent = {.stance = s_.self.body.stance, .pace = Pace::Run, .fire = usual.fire, .lookAt = usual.lookAt};
        task.run.start(pipe);
    }

    bool obey() {
        Task& task = mind_.tasks[Layer::Order];
        if (!task.active) {
            return false;
        }
        mind_.steering = Layer::Order;
        Assignment& errand = mind_.errand;
        GoalStatus progress = GoalStatus::Done;
        switch (errand.kind) {
        case AssignmentKind::None: break;
        case AssignmentKind::Move: progress = s_.travel(task.intent); break;
        case AssignmentKind::Throw: progress = s_.hurl(task.intent, errand.state, errand.ordnance, errand.at); break;
        case AssignmentKind::Stun: progress = s_.stun(task.intent, errand.state, errand.subject); break;
        case AssignmentKind::GiveAid: progress = s_.giveAid(task.intent, errand.state, errand.subject); break;
        }
        errand.state.begun = true;
        if (progress != GoalStatus::Running) {
            errand = {};
            if (s_.self.arms.target == AgentId{}) {
                task.intent.lookAt = locate(s_, rules::Place::Threat, 0);
            }
        }
        s_.member.ready = s_.member.ready || within(s_.self.body.position, mind_.tasking.post, playersPostM);
        return true;
    }

    bool react() {
        const Ref<rules::DangerRule> rule = mind_.character->danger;
        if (!rule) {
            return false;
        }
        if (mind_.tasks[Layer::Danger].active) {
            if (advance(Layer::Danger)) {
                return true;
            }
            mind_.dangers.finish(*rule, s_.now);
        }
        const auto alarm = mind_.dangers.waiting()
                               ? mind_.dangers.take(*rule, s_.now, [&](const auto& guard) { return passes(s_, guard); })
                               : std::nullopt;
        if (!alarm) {
            return false;
        }
        s_.events.record(DangerHeeded{s_.self.id, alarm->cause});
        interrupt(Layer::Danger, rule->reactions[alarm->cause].pipe);
        const bool running = advance(Layer::Danger);
        if (!running) {
            mind_.dangers.finish(*rule, s_.now);
        }
        return running;
    }

    bool converse() {
        if (mind_.caller == AgentId{}) {
            return false;
        }
        if (!mind_.tasks[Layer::Conversation].active) {
            const auto& replies = mind_.character->replies;
            const auto reply = std::ranges::find(replies, mind_.answering, &rules::Reply::to);
            if (reply != replies.end() && passes(s_, reply->guard)) {
                interrupt(Layer::Conversation, reply->pipe);
            }
        }
        const bool running = advance(Layer::Conversation);
        mind_.caller = running ? mind_.caller : AgentId{};
        return running;
    }

    void startState() {
        PipeRun& run = mind_.tasks[Layer::Behaviour].run;
        if (run.running() || s_.now < mind_.retryAt) {
            return;
        }
        if (const rules::StateRule* state = mind_.character->state(mind_.state); !state) {
            // A mod has removed the state since the battle was saved.
            enter(mind_.character->start, Signal::Failed);
        } else if (state->pipe) {
            run.start(state->pipe);
        }
    }

    void behave() {
        mind_.steering = Layer::Behaviour;
        startState();
        Task& task = mind_.tasks[Layer::Behaviour];
        if (!task.run.running()) {
            return;
        }
        GoalPerformer performer(s_, task.intent);
        const GoalStatus progress = task.run.advance(performer);
        if (progress != GoalStatus::Running) {
            mind_.inbox.push_back(progress == GoalStatus::Done ? Signal::Done : Signal::Failed);
            mind_.retryAt = progress == GoalStatus::Done ? s_.now : s_.now + retryDelay;
        }
    }

    void writeUp() {
        const Body& body = s_.self.body;
        if (s_.member.position != body.position) {
            s_.member.position = body.position;
            s_.member.stillSince = s_.now;
        }
        if (body.firedOnAt != longAgo) {
            s_.member.firedOnAt = body.firedOnAt;
        }
    }

    const rules::BattleRules& rules_;
    Situation& s_;
    Mind& mind_;
};

} // namespace

void think(Situation& situation, const rules::BattleRules& rules) {
    Thinker(situation, rules).think();
}

} // namespace lw::battle
