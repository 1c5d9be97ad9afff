#include "battle/decision/mind.hpp"

#include "battle/decision/effort.hpp"
#include "battle/decision/goals.hpp"
#include "battle/decision/judgement.hpp"
#include "battle/decision/obedience.hpp"

#include <algorithm>
#include <utility>

namespace lw::battle {
namespace {

constexpr Duration retryDelay = 1s;

/// How near its post one whom the player steers must be to count as in position.
constexpr double playersPostM = 6;

class MindRunner {
public:
    MindRunner(Situation& situation, const rules::BattleRules& rules)
        : rules_(rules), situation_(situation), mind_(situation.self.mind) {}

    void think() {
        mind_.effortDebt -= std::min(mind_.effortDebt, effort::repaidEachTick);
        letGoOfMate();
        assumeRole();
        takeSignals();
        if (!advance(Layer::Panic) && !obey() && !react() && !converse()) {
            behave();
        }
        updateBlackboard();
        situation_.spendEffort(0);
    }

private:
    const rules::Qualities& qualities() const { return situation_.self.profile.qualities; }
    rules::GuardTest guardTest() const {
        return [this](const rules::Guard& guard) { return passes(situation_, guard); };
    }

    void enter(const std::string& state, Signal by) {
        mind_.state = situation_.member.state = state;
        mind_.enteredBy = by;
        mind_.retryAt = {};
        mind_.tasks[Layer::Behaviour].run.stop();
        dropUnsuitedReaction();
        // A rescue goes on through a change of plan.
        Task& conversation = mind_.tasks[Layer::Conversation];
        conversation.active = conversation.active && situation_.self.isRescuing();
        situation_.events.record(StateEntered{situation_.self.id, mind_.character->id, state});
    }

    /// One whose turn has come, say, does not first finish a halt to shoot.
    void dropUnsuitedReaction() {
        const Ref<rules::DangerRule> rule = mind_.character->danger;
        const auto& alarm = mind_.dangers.heeded();
        if (!rule || (alarm && !passes(situation_, qualities().reactionTo(alarm->cause, *rule, guardTest()).guard))) {
            mind_.tasks[Layer::Danger].active = false;
        }
    }

    /// A goal that is still dragging someone takes hold again on this tick.
    void letGoOfMate() {
        if (std::exchange(situation_.self.body.dragging, false)) {
            situation_.self.body.carrying = {};
        }
    }

    /// Takes up the role that the leader has written on the blackboard. The loadout stays.
    void assumeRole() {
        if (situation_.member.role != situation_.self.role) {
            situation_.self.role = situation_.member.role;
            const rules::RoleRule& role = rules_.ruleOf(situation_.self.role);
            const bool soldier = situation_.self.side == Faction::Squad;
            mind_.character = soldier || !role.alienCharacter ? role.unit->character : role.alienCharacter;
            situation_.events.record(RoleTaken{situation_.self.id, situation_.self.role});
            enter(mind_.character->start, Signal::Done);
        }
    }

    /// For a character that does not know a signal, an older one that comes to much the same.
    static Signal nearestTo(Signal signal) {
        switch (signal) {
        case Signal::Stack: return Signal::Clear;
        case Signal::Sneak:
        case Signal::Travel:
        case Signal::Dash:
        case Signal::Work:
        case Signal::Guard:
        case Signal::Extract: return Signal::Advance;
        default: return signal;
        }
    }

    const rules::Handler* handlerOf(Signal signal) const {
        const rules::Handler* handler = mind_.character->handler(mind_.state, signal);
        return !handler && nearestTo(signal) != signal ? mind_.character->handler(mind_.state, nearestTo(signal))
                                                       : handler;
    }

    void takeSignals() {
        bool switched = false;
        PerEnum<Signal, bool> unheeded;
        for (const Signal signal : mind_.inbox) {
            // How the last state's pipe ended is nothing to the next state.
            if (switched && (signal == Signal::Done || signal == Signal::Failed)) {
                continue;
            }
            if (isAboutRescue(signal)) {
                dropUnsuitedReaction();
            }
            // Every mate reports its contacts, so the same signal often comes many times over.
            const rules::Handler* handler = unheeded[signal] ? nullptr : handlerOf(signal);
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
        GoalPerformer performer(situation_, task.intent);
        task.active = task.run.advance(performer) == GoalStatus::Running;
        mind_.steering = layer;
        return task.active;
    }

    void interrupt(Layer layer, Ref<rules::PipeRule> pipe) {
        const Intent& usual = mind_.tasks[Layer::Behaviour].intent;
        Task& task = mind_.tasks[layer];
        task.active = true;
        task.intent = {
            .stance = situation_.self.body.stance, .pace = Pace::Run, .fire = usual.fire, .lookAt = usual.lookAt};
        task.run.start(pipe);
    }

    bool obey() {
        if (!mind_.tasks[Layer::Order].active) {
            return false;
        }
        mind_.steering = Layer::Order;
        carryOutOrders(situation_);
        situation_.member.ready =
            situation_.member.ready || within(situation_.self.body.position, mind_.tasking.post, playersPostM);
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
            mind_.dangers.finish(*rule, situation_.now, qualities());
        }
        const auto alarm = mind_.dangers.waiting() ? mind_.dangers.take(*rule, situation_.now, guardTest(), qualities())
                                                   : std::nullopt;
        if (!alarm) {
            return false;
        }
        situation_.events.record(DangerHeeded{situation_.self.id, alarm->cause});
        situation_.show(alarm->cause == Cause::Dread ? qualities().first([](const rules::Quality& each) {
            return static_cast<bool>(each.dreads);
        })
                                                     : qualities().reactingTo(alarm->cause, guardTest()));
        interrupt(Layer::Danger, qualities().reactionTo(alarm->cause, *rule, guardTest()).pipe);
        const bool running = advance(Layer::Danger);
        if (!running) {
            mind_.dangers.finish(*rule, situation_.now, qualities());
        }
        return running;
    }

    bool converse() {
        if (mind_.caller == AgentId{}) {
            return false;
        }
        if (!mind_.tasks[Layer::Conversation].active) {
            const rules::Reply* reply = qualities().replyTo(mind_.answering, *mind_.character, guardTest());
            if (reply && passes(situation_, reply->guard)) {
                situation_.show(qualities().replyingTo(mind_.answering, guardTest()));
                interrupt(Layer::Conversation, reply->pipe);
            }
        }
        const bool running = advance(Layer::Conversation);
        mind_.caller = running ? mind_.caller : AgentId{};
        return running;
    }

    void startState() {
        PipeRun& run = mind_.tasks[Layer::Behaviour].run;
        if (run.running() || situation_.now < mind_.retryAt) {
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
        GoalPerformer performer(situation_, task.intent);
        const GoalStatus progress = task.run.advance(performer);
        if (progress != GoalStatus::Running) {
            mind_.inbox.push_back(progress == GoalStatus::Done ? Signal::Done : Signal::Failed);
            mind_.retryAt = progress == GoalStatus::Done ? situation_.now : situation_.now + retryDelay;
        }
    }

    void updateBlackboard() {
        const Body& body = situation_.self.body;
        if (situation_.member.position != body.position) {
            situation_.member.position = body.position;
            situation_.member.stillSince = situation_.now;
        }
        situation_.member.grenades = situation_.self.arms.ordnance[Ordnance::Grenade];
        situation_.member.rockets = situation_.self.arms.ordnance[Ordnance::Rocket];
        if (body.firedOnAt != longAgo) {
            situation_.member.firedOnAt = body.firedOnAt;
        }
        if (situation_.self.isRescuing() && mind_.answering == Signal::Rescue && mind_.steering < Layer::Order) {
            situation_.attend(situation_.board.member(mind_.caller));
        }
    }

    const rules::BattleRules& rules_;
    Situation& situation_;
    Mind& mind_;
};

} // namespace

void think(Situation& situation, const rules::BattleRules& rules) {
    MindRunner(situation, rules).think();
}

} // namespace lw::battle
