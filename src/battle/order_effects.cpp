#include "battle/battle.hpp"
#include "battle/decision/obedience.hpp"
#include "battle/field/queries.hpp"
#include "battle/squad/assault.hpp"
#include "battle/squad/leader.hpp"
#include "battle/squad/step_posts.hpp"
#include "battle/true_state/access.hpp"
#include "battle/true_state/perception.hpp"
#include "battle/true_state/player_control.hpp"

#include <numeric>

namespace lw::battle {
namespace {

/// The posts in the order of those who stand at `places`. Each post in turn goes to the nearest who has none.
std::vector<Spot> sharedOut(const std::vector<Spot>& posts, const std::vector<Spot>& places) {
    std::vector<std::size_t> waiting(places.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::vector<Spot> shared(places.size());
    for (const Spot post : posts) {
        const auto nearest =
            std::ranges::min_element(waiting, {}, [&](std::size_t each) { return roughWalkM(places[each], post); });
        shared[*nearest] = post;
        waiting.erase(nearest);
    }
    return shared;
}

} // namespace

class Battle::OrderExecutor {
public:
    explicit OrderExecutor(Battle& battle)
        : battle_(battle), state_(battle.state_), control_(controlOf(battle.state_, battle.squad_)) {}

    void operator()(const order::ChooseManoeuvre& chosen) {
        if (chosen.manoeuvre == Manoeuvre::Withdrawal || chosen.manoeuvre == Manoeuvre::Extraction) {
            handAllBack();
        }
        if (chosen.manoeuvre == Manoeuvre::Extraction) {
            battle_.engagement_->leaving = true;
            battle_.replan();
            return;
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
        (*this)(order::FollowSteps{move.who, {{.at = move.to, .pace = move.pace}}});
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

    void operator()(const order::ChooseZone& chosen) {
        handAllBack();
        battle_.engagement_->zone = chosen.zone;
        battle_.land(*std::ranges::find(battle_.engagement_->zones, chosen.zone, &LandingZone::bearing));
        battle_.replan();
    }

    void operator()(const order::GoFor& chosen) {
        battle_.engagement_->firstObjective = chosen.objective;
        battle_.engagement_->leaving = false;
        battle_.replan();
    }

    void operator()(const order::SetTactic& set) {
        battle_.setup_->tactic = set.tactic;
        battle_.briefLeaders();
        battle_.replan();
    }

    void operator()(const order::SetTempo& set) {
        state_.setTempo(set.tempo);
        // A fight, or a withdrawal, goes on as it is.
        if (state_.now == Duration{} || control_.plan.phase <= Phase::Scout ||
            control_.plan.manoeuvre == Manoeuvre::Approach) {
            battle_.replan();
        }
    }

    void operator()(const order::FollowSteps& given) {
        const std::vector<std::vector<QueuedStep>> routes = battle_.preview(given);
        for (std::size_t i = 0; i < routes.size(); ++i) {
            Agent& agent = state_[given.who[i]];
            if (given.append) {
                takeOver(state_, agent);
            } else {
                send(agent.id, {});
            }
            agent.mind.steps.insert(agent.mind.steps.end(), routes[i].begin(), routes[i].end());
            beginNextStep(agent, state_.memberOf(agent));
        }
    }

    void operator()(const order::GiveCode& given) {
        for (Agent& agent : state_.agents) {
            for (QueuedStep& step : agent.mind.steps) {
                step.asked.after = step.asked.after == given.code ? std::nullopt : step.asked.after;
            }
        }
    }

    void operator()(const order::FormTeam& formed) {
        for (Agent& agent : state_.agents) {
            agent.mind.team = agent.mind.team == formed.number ? 0 : agent.mind.team;
        }
        for (const AgentId id : formed.who) {
            state_[id].mind.team = formed.number;
        }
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
        state_[id].mind.steps.clear();
        state_[id].mind.facingOrdered.reset();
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

    Battle& battle_;
    BattleState& state_;
    SquadControl control_;
};

OrderVerdict Battle::apply(const Order& order) {
    return check(order).map([&] {
        std::visit(OrderExecutor(*this), order);
        orders_.push_back({state_.now, order});
    });
}

std::vector<std::vector<QueuedStep>> Battle::preview(const order::FollowSteps& order) const {
    const Field& known = state_.memories[Faction::Squad].field();
    const Blackboard& board = state_.boards[Faction::Squad];
    std::vector<VehicleFootprint> vehicles;
    for (const AgentId id : state_.vehicles) {
        if (const Agent& each = state_[id]; each.side == Faction::Squad && !each.flies() &&
                                            each.body.status != Status::Escaped &&
                                            std::ranges::count(order.who, id) == 0) {
            vehicles.push_back(each.footprint());
        }
    }
    std::vector<Spot> places;
    for (const AgentId id : order.who) {
        const std::vector<QueuedStep>& before = state_[id].mind.steps;
        places.push_back(order.append && !before.empty() ? before.back().post : state_[id].body.position);
    }
    std::vector<std::vector<QueuedStep>> routes(order.who.size());
    for (const OrderStep& step : order.steps) {
        if (!step.staysPut()) {
            places = sharedOut(postsFor(known, board, step, places.front(), places.size(), vehicles), places);
        }
        for (std::size_t i = 0; i < routes.size(); ++i) {
            routes[i].push_back({step, places[i], postHasCover(known, board, step, places[i], vehicles)});
        }
    }
    return routes;
}

} // namespace lw::battle
