#include "battle/battle.hpp"
#include "battle/field/queries.hpp"
#include "battle/squad/assault.hpp"
#include "battle/squad/leader.hpp"
#include "battle/true_state/access.hpp"
#include "battle/true_state/perception.hpp"
#include "battle/true_state/player_control.hpp"

namespace lw::battle {

class Battle::OrderExecutor {
public:
    explicit OrderExecutor(Battle& battle) : state_(battle.state_), control_(controlOf(battle.state_, battle.squad_)) {}

    void operator()(const order::ChooseManoeuvre& chosen) {
        if (chosen.manoeuvre == Manoeuvre::Withdrawal) {
            handAllBack();
        }
        changePlan(control_, {chosen.manoeuvre, PlanReason::Ordered});
    }

    void operator()(const order::SetBreachPoint& set) {
        control_.plan.breachPoint = set.at;
        if (control_.plan.phase == Phase::MoveUp) {
            control_.plan.phaseBegan = state_.now;
            sendBreachTeam(control_);
        }
    }

    void operator()(const order::SetCoverLine& set) {
        control_.plan.coverCentre = set.at;
        control_.plan.lineDrawn = true;
        if (control_.plan.manoeuvre == Manoeuvre::Ambush) {
            changePlan(control_,
                       {.manoeuvre = Manoeuvre::Ambush, .reason = PlanReason::Ordered, .coverCentre = set.at});
        } else if (control_.plan.phase == Phase::MoveUp) {
            control_.plan.phaseBegan = state_.now;
            sendCoverTeam(control_);
        }
    }

    void operator()(const order::SayGo& /*go*/) { control_.plan.goOrdered = true; }
    void operator()(const order::HoldGo& hold) { control_.leadership.goHeld = hold.hold; }
    void operator()(const order::Abort& /*abort*/) { (*this)(order::ChooseManoeuvre{Manoeuvre::Withdrawal}); }

    void operator()(const order::ReturnToLeader& /*delegate*/) {
        handAllBack();
        control_.leadership.goHeld = false;
        if (control_.plan.reason == PlanReason::Ordered) {
            control_.plan.reason = PlanReason::Delegated;
        }
    }

    void operator()(const order::TakeOver& given) {
        for (const AgentId id : given.who) {
            takeOver(state_, state_[id]);
        }
    }

    void operator()(const order::HandBack& given) {
        for (const AgentId id : given.who) {
            if (state_.has(id) && state_[id].mind.tasks[Layer::Order].active) {
                handBack(state_, state_[id]);
            }
        }
    }

    void operator()(const order::Move& move) {
        for (const AgentId id : move.who) {
            Intent& intent = send(id, {.kind = AssignmentKind::Move});
            intent.pace = move.pace;
            intent.destination = nearestFreeSpot(control_.field, move.to, control_.board.claimsBut(id));
            control_.board.member(id).claim = intent.destination;
        }
    }

    void operator()(const order::SetPosture& set) {
        for (const AgentId id : set.who) {
            takeOver(state_, state_[id]).stance = set.stance;
        }
    }

    void operator()(const order::FireAt& fire) {
        for (const AgentId id : fire.who) {
            Intent& intent = send(id, {});
            intent.fire = rules::FireMode::AtWill;
            intent.target = fire.target;
            intent.lookAt = pointOut(id, fire.target);
            state_[id].arms.target = fire.target;
        }
    }

    void operator()(const order::HoldFire& hold) {
        for (const AgentId id : hold.who) {
            Intent& intent = takeOver(state_, state_[id]);
            intent.fire = hold.hold ? rules::FireMode::Hold : rules::FireMode::AtWill;
            intent.target = {};
        }
    }

    void operator()(const order::Throw& given) {
        send(given.who, {.kind = AssignmentKind::Throw, .ordnance = given.ordnance, .at = given.at});
    }

    void operator()(const order::Stun& stun) {
        pointOut(stun.who, stun.target);
        Intent& intent = send(stun.who, {.kind = AssignmentKind::Stun, .subject = stun.target});
        intent.fire = rules::FireMode::Hold;
        intent.stance = BodyPosture::Stand;
    }

    void operator()(const order::GiveAid& aid) {
        send(aid.who, {.kind = AssignmentKind::GiveAid, .subject = aid.patient});
    }

private:
    void handAllBack() {
        for (Agent& agent : state_.agents) {
            if (agent.mind.tasks[Layer::Order].active) {
                handBack(state_, agent);
            }
        }
    }

    /// Replaces whatever the soldier was last told to go and do.
    Intent& send(AgentId id, Assignment assignment) {
        Intent& intent = takeOver(state_, state_[id]);
        intent = {.stance = intent.stance, .pace = Pace::Run, .fire = intent.fire};
        state_[id].mind.assignment = assignment;
        return intent;
    }

    /// Makes a soldier see an enemy that the squad sees, and returns where that is.
    Spot pointOut(AgentId soldier, AgentId enemy) {
        const Spot position = state_[enemy].body.position;
        learn(state_[soldier], {enemy, position, state_.now});
        for (KnownEnemy& contact : state_[soldier].senses.contacts()) {
            contact.awareness = contact.last.id == enemy ? std::max(contact.awareness, 1.2) : contact.awareness;
        }
        return position;
    }

    BattleState& state_;
    SquadControl control_;
};

OrderVerdict Battle::apply(const Order& order) {
    return check(order).map([&] { std::visit(OrderExecutor(*this), order); });
}

} // namespace lw::battle
