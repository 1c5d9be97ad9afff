#include "battle/battle.hpp"
#include "battle/true_state/player_control.hpp"
#include "battle/field/queries.hpp"
#include "battle/squad/assault.hpp"
#include "battle/squad/leader.hpp"
#include "battle/true_state/access.hpp"
#include "battle/true_state/perception.hpp"

namespace lw::battle {

class Battle::Executor {
public:
    explicit Executor(Battle& battle) : world_(battle.world_), command_(controlOf(battle.world_, battle.squad_)) {}

    void operator()(const order::ChooseManoeuvre& chosen) {
        if (chosen.manoeuvre == Manoeuvre::Withdrawal) {
            handAllBack();
        }
        changePlan(command_, {chosen.manoeuvre, PlanReason::Ordered});
    }

    void operator()(const order::SetBreachPoint& set) {
        command_.plan.breachPoint = set.at;
        if (command_.plan.phase == Phase::MoveUp) {
            command_.plan.phaseBegan = world_.now;
            sendBreachTeam(command_);
        }
    }

    void operator()(const order::SetCoverLine& set) {
        command_.plan.coverCentre = set.at;
        command_.plan.lineDrawn = true;
        if (command_.plan.manoeuvre == Manoeuvre::Ambush) {
            changePlan(command_,
                       {.manoeuvre = Manoeuvre::Ambush, .reason = PlanReason::Ordered, .coverCentre = set.at});
        } else if (command_.plan.phase == Phase::MoveUp) {
            command_.plan.phaseBegan = world_.now;
            sendCoverTeam(command_);
        }
    }

    void operator()(const order::SayGo& /*go*/) { command_.plan.goOrdered = true; }
    void operator()(const order::HoldGo& hold) { command_.leadership.goHeld = hold.hold; }
    void operator()(const order::Abort& /*abort*/) { (*this)(order::ChooseManoeuvre{Manoeuvre::Withdrawal}); }

    void operator()(const order::ReturnToLeader& /*delegate*/) {
        handAllBack();
        command_.leadership.goHeld = false;
        if (command_.plan.reason == PlanReason::Ordered) {
            command_.plan.reason = PlanReason::Delegated;
        }
    }

    void operator()(const order::TakeOver& given) {
        for (const AgentId id : given.who) {
            takeOver(world_, world_[id]);
        }
    }

    void operator()(const order::HandBack& given) {
        for (const AgentId id : given.who) {
            if (world_.has(id) && world_[id].mind.tasks[Layer::Order].active) {
                handBack(world_, world_[id]);
            }
        }
    }

    void operator()(const order::Move& move) {
        for (const AgentId id : move.who) {
            Intent& intent = send(id, {.kind = AssignmentKind::Move});
            intent.pace = move.pace;
            intent.destination = footing(world_.field, move.to, command_.board.claimsBut(id));
            command_.board.member(id).claim = intent.destination;
        }
    }

    void operator()(const order::SetPosture& set) {
        for (const AgentId id : set.who) {
            takeOver(world_, world_[id]).stance = set.stance;
        }
    }

    void operator()(const order::FireAt& fire) {
        for (const AgentId id : fire.who) {
            Intent& intent = send(id, {});
            intent.fire = rules::FireMode::AtWill;
            intent.target = fire.target;
            intent.lookAt = pointOut(id, fire.target);
            world_[id].arms.target = fire.target;
        }
    }

    void operator()(const order::HoldFire& hold) {
        for (const AgentId id : hold.who) {
            Intent& intent = takeOver(world_, world_[id]);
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
        intent.stance = Posture::Stand;
    }

    void operator()(const order::GiveAid& aid) {
        send(aid.who, {.kind = AssignmentKind::GiveAid, .subject = aid.patient});
    }

private:
    void handAllBack() {
        for (Agent& agent : world_.agents) {
            if (agent.mind.tasks[Layer::Order].active) {
                handBack(world_, agent);
            }
        }
    }

    /// Replaces whatever the soldier was last told to go and do.
    Intent& send(AgentId id, Assignment errand) {
        Intent& intent = takeOver(world_, world_[id]);
        intent = {.stance = intent.stance, .pace = Pace::Run, .fire = intent.fire};
        world_[id].mind.errand = errand;
        return intent;
    }

    /// Makes a soldier see an enemy that the squad sees, and returns where that is.
    Vec2 pointOut(AgentId soldier, AgentId enemy) {
        const Vec2 position = world_[enemy].body.position;
        learn(world_[soldier], {enemy, position, world_.now});
        for (KnownEnemy& contact : world_[soldier].senses.contacts()) {
            contact.awareness = contact.last.id == enemy ? std::max(contact.awareness, 1.2) : contact.awareness;
        }
        return position;
    }

    BattleState& world_;
    SquadControl command_;
};

OrderVerdict Battle::apply(const Order& order) {
    return check(order).map([&] { std::visit(Executor(*this), order); });
}

} // namespace lw::battle
