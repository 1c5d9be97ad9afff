#include "battle/battle.hpp"
#include "battle/engagement/aims.hpp"
#include "battle/squad/capture.hpp"
#include "battle/squad/step_posts.hpp"
#include "battle/true_state/ordnance.hpp"
#include "battle/true_state/perception.hpp"
#include "battle/true_state/shooting.hpp"
#include "battle/true_state/vehicles.hpp"

#include <algorithm>

namespace lw::battle {

class Battle::OrderChecker {
    using enum OrderProblem;

public:
    explicit OrderChecker(const Battle& battle) : battle_(battle), state_(battle.state_), plan_(battle.squad_.plan) {}

    OrderVerdict operator()(const order::ChooseManoeuvre& chosen) const {
        if (chosen.manoeuvre == Manoeuvre::Withdrawal) {
            return (*this)(order::Abort{});
        }
        if (chosen.manoeuvre >= Manoeuvre::Approach && !battle_.engagement_) {
            return refuse({NoSuchObjective});
        }
        if (chosen.manoeuvre == Manoeuvre::Extraction && battle_.squad_.aim.kind == SquadAim::Kind::Leave &&
            plan_.manoeuvre == Manoeuvre::Extraction) {
            return refuse({AlreadyWithdrawing});
        }
        if (chosen.manoeuvre == Manoeuvre::Assault && std::ranges::count_if(state_.agents, [](const Agent& agent) {
                                                          return agent.isSoldier() && agent.active();
                                                      }) < 3) {
            return refuse({TooFewForAssault});
        }
        if (chosen.manoeuvre == Manoeuvre::ClearRooms && state_.field.rooms.empty()) {
            return refuse({NoRooms});
        }
        return chosen.manoeuvre == Manoeuvre::Capture ? canCapture() : OrderVerdict();
    }

    OrderVerdict operator()(const order::SetBreachPoint& set) const {
        if (!preparingAssault()) {
            return refuse({NoBreachPoint});
        }
        return standingRoom(set.at);
    }

    OrderVerdict operator()(const order::SetCoverLine& set) const {
        if (!preparingAssault() && plan_.manoeuvre != Manoeuvre::Ambush) {
            return refuse({NoCoverLine});
        }
        return standingRoom(set.at);
    }

    OrderVerdict operator()(const order::SayGo& /*go*/) const {
        const bool lyingUp = (plan_.phase == Phase::Ambush || plan_.phase == Phase::Raid) && !plan_.sprung;
        return lyingUp || plan_.phase == Phase::MoveUp ? OrderVerdict() : refuse({NobodyAwaitsGo});
    }

    OrderVerdict operator()(const order::HoldGo& /*hold*/) const { return {}; }

    OrderVerdict operator()(const order::Abort& /*abort*/) const {
        return plan_.manoeuvre == Manoeuvre::Withdrawal ? refuse({AlreadyWithdrawing}) : OrderVerdict();
    }

    OrderVerdict operator()(const order::ReturnToLeader& /*delegate*/) const {
        const bool commanding = plan_.reason == PlanReason::Ordered && plan_.manoeuvre != Manoeuvre::Withdrawal;
        const bool directing = std::ranges::any_of(state_.boards[Faction::Squad].members, &SquadMember::takenOver);
        return commanding || directing || battle_.squad_.goHeld ? OrderVerdict() : refuse({LeaderAlreadyDecides});
    }

    OrderVerdict operator()(const order::TakeOver& given) const { return able(given.who); }
    OrderVerdict operator()(const order::SetPosture& given) const { return able(given.who); }
    OrderVerdict operator()(const order::HoldFire& given) const { return able(given.who); }

    OrderVerdict operator()(const order::HandBack& given) const {
        const bool anyTaken = std::ranges::any_of(given.who, [&](AgentId id) {
            return battle_.takesOrders(id) && state_[id].mind.tasks[Layer::Order].active;
        });
        if (!anyTaken) {
            return refuse({NoneTakenOver});
        }
        return inSquad(given.who);
    }

    OrderVerdict operator()(const order::Move& move) const {
        return able(move.who).and_then([&] { return standingRoom(move.to); });
    }

    OrderVerdict operator()(const order::FireAt& fire) const {
        OrderVerdict verdict = able(fire.who).and_then([&] { return enemyInSight(fire.target); });
        for (const AgentId id : fire.who) {
            verdict = verdict.and_then([&] { return canShoot(state_[id], state_[fire.target]); });
        }
        return verdict;
    }

    OrderVerdict operator()(const order::Throw& given) const {
        return able({given.who}).and_then([&] { return onField(given.at); }).and_then([&] { return canThrow(given); });
    }

    OrderVerdict operator()(const order::Stun& stun) const {
        return able({stun.who}).and_then([&] { return enemyInSight(stun.target); }).and_then([&]() -> OrderVerdict {
            if (state_[stun.target].unit->seat || state_[stun.target].unit->vehicle) {
                return refuse({CannotBeStunned});
            }
            return state_[stun.who].profile.stunDamage > 0 ? OrderVerdict() : refuseFor(stun.who, {NoBaton});
        });
    }

    OrderVerdict operator()(const order::GiveAid& aid) const {
        return able({aid.who}).and_then([&]() -> OrderVerdict {
            if (state_[aid.who].arms.medkits <= 0) {
                return refuseFor(aid.who, {NoMedkit});
            }
            if (!isSoldier(aid.patient)) {
                return refuse({PatientNotASoldier});
            }
            return state_[aid.patient].body.bleeding ? OrderVerdict() : refuseFor(aid.patient, {NotBleeding});
        });
    }

    OrderVerdict operator()(const order::ChooseZone& chosen) const {
        if (!battle_.engagement_ ||
            std::ranges::count(battle_.engagement_->zones, chosen.zone, &LandingZone::bearing) == 0) {
            return refuse({NoSuchZone});
        }
        return state_.now == Duration{} && battle_.setup_ ? OrderVerdict() : refuse({AlreadyLanded});
    }

    OrderVerdict operator()(const order::GoFor& chosen) const {
        const ObjectiveProgress* objective =
            battle_.engagement_ ? battle_.engagement_->find(chosen.objective) : nullptr;
        if (!objective) {
            return refuse({NoSuchObjective});
        }
        return wantsTheSquad(state_, *objective) ? OrderVerdict() : refuse({ObjectiveOver});
    }

    OrderVerdict operator()(const order::SetTactic& /*set*/) const {
        return state_.now == Duration{} && battle_.setup_ ? OrderVerdict() : refuse({AlreadyLanded});
    }

    OrderVerdict operator()(const order::SetTempo& /*set*/) const {
        return battle_.engagement_ ? OrderVerdict() : refuse({NoSuchObjective});
    }

    OrderVerdict operator()(const order::FollowSteps& given) const {
        OrderVerdict verdict = able(given.who);
        for (const AgentId id : verdict ? given.who : order::Team{}) {
            if (given.steps.size() + (given.append ? state_[id].mind.steps.size() : 0) > mostSteps) {
                return refuse({TooManySteps});
            }
        }
        for (const OrderStep& step : given.steps) {
            verdict = verdict.and_then([&] { return canTake(given.who, step); });
        }
        return verdict;
    }

    OrderVerdict operator()(const order::GiveCode& given) const {
        const bool awaited = std::ranges::any_of(state_.agents, [&](const Agent& agent) {
            return std::ranges::any_of(agent.mind.steps,
                                       [&](const QueuedStep& step) { return step.asked.after == given.code; });
        });
        return awaited ? OrderVerdict() : refuse({NobodyAwaitsCode});
    }

    OrderVerdict operator()(const order::FormTeam& formed) const {
        return formed.number >= 1 && formed.number <= order::mostTeams ? inSquad(formed.who) : refuse({NoSuchTeam});
    }

private:
    OrderVerdict inSquad(const order::Team& who) const {
        return std::ranges::all_of(who, [&](AgentId id) { return battle_.takesOrders(id); }) ? OrderVerdict()
                                                                                             : refuse({NotASoldier});
    }

    OrderVerdict canTake(const order::Team& who, const OrderStep& step) const {
        if (!onField(step.at) || (step.facing && !onField(*step.facing))) {
            return refuse({OffField});
        }
        if (step.vehicle != AgentId{} && !battle_.takesOrders(step.vehicle)) {
            return refuse({NoVehicle});
        }
        const bool onFoot = std::ranges::none_of(who, [&](AgentId id) { return state_[id].unit->vehicle.has_value(); });
        switch (step.kind) {
        case StepKind::Move:
        case StepKind::TakeCover: return standingRoom(step.at);
        case StepKind::Watch:
        case StepKind::Suppress: {
            const bool armed =
                std::ranges::any_of(who, [&](AgentId id) { return static_cast<bool>(state_[id].profile.weapon); });
            return armed || step.kind == StepKind::Watch ? OrderVerdict() : refuseFor(who.front(), {Unarmed});
        }
        case StepKind::Stack:
        case StepKind::GoIn:
            if (!onFoot) {
                return refuse({NotOnFoot});
            }
            return entryAt(state_.memories[Faction::Squad].field(), step.at, state_[who.front()].body.position)
                       ? OrderVerdict()
                       : refuse({NoDoor});
        case StepKind::Board: break;
        }
        return onFoot ? hasSeats(step.vehicle, who) : refuse({NotOnFoot});
    }

    OrderVerdict hasSeats(AgentId id, const order::Team& who) const {
        if (!state_.has(id) || !state_[id].unit->vehicle || !state_[id].active()) {
            return refuse({NoVehicle});
        }
        const auto boarding =
            std::ranges::count_if(who, [&](AgentId rider) { return state_[rider].body.aboard != id; });
        return ridersOf(state_, state_[id]) + boarding <= state_[id].unit->vehicle->seats ? OrderVerdict()
                                                                                          : refuse({NoSeat});
    }

    bool isSoldier(AgentId id) const { return id.number >= 1 && id.number <= battle_.roster_.size(); }
    bool preparingAssault() const { return plan_.manoeuvre == Manoeuvre::Assault && plan_.phase <= Phase::MoveUp; }

    OrderVerdict refuseFor(AgentId soldier, OrderRefusal refusal) const {
        refusal.soldier = battle_.nameOfMember(soldier);
        refusal.vehicle = state_[soldier].unit->vehicle ? state_[soldier].unit : Ref<rules::UnitRule>();
        return refuse(std::move(refusal));
    }

    OrderVerdict canCapture() const {
        const Blackboard& board = state_.boards[Faction::Squad];
        if (std::ranges::none_of(board.members, [](const SquadMember& each) {
                return each.active && each.hasBaton && !each.takenOver;
            })) {
            return refuse({NobodyHasBaton});
        }
        return chooseCaptureTarget(board, {}) ? OrderVerdict() : refuse({NobodyToCapture});
    }

    OrderVerdict able(const order::Team& who) const {
        if (who.empty()) {
            return refuse({NobodySelected});
        }
        for (const AgentId id : who) {
            if (!battle_.takesOrders(id)) {
                return refuse({NotASoldier});
            }
            if (!state_[id].active()) {
                return refuseFor(id, {OutOfFight});
            }
            if (state_[id].mind.tasks[Layer::Panic].active) {
                return refuseFor(id, {Panicking});
            }
        }
        return {};
    }

    OrderVerdict onField(Spot point) const {
        const int side = state_.field.side();
        const bool inside =
            point.x >= 0 && point.y >= 0 && point.x < side && point.y < side && state_.field.contains(cellAt(point));
        return inside ? OrderVerdict() : refuse({OffField});
    }

    OrderVerdict standingRoom(Spot point) const {
        return onField(point).and_then([&] {
            return state_.memories[Faction::Squad].field().walkable(cellAt(point)) ? OrderVerdict()
                                                                                   : refuse({NoStandingRoom});
        });
    }

    /// One answer for everything that is not in sight, so that a refusal tells the player nothing new.
    OrderVerdict enemyInSight(AgentId id) const {
        const bool seen =
            state_.has(id) && state_[id].side == Faction::Aliens && state_[id].active() && state_.squadSees(state_[id]);
        return seen ? OrderVerdict() : refuse({EnemyNotInSight});
    }

    OrderVerdict canThrow(const order::Throw& given) const {
        const Agent& soldier = state_[given.who];
        switch (checkThrow(state_, soldier, given.ordnance, given.at)) {
        case ThrowCheck::NoneLeft: return refuseFor(given.who, {.problem = NoOrdnance, .ordnance = given.ordnance});
        case ThrowCheck::TooFar:
            return refuseFor(given.who, {.problem = ThrowTooFar,
                                         .ordnance = given.ordnance,
                                         .rangeM = soldier.profile.ordnance[given.ordnance]->rangeM});
        case ThrowCheck::Blocked: return refuseFor(given.who, {ThrowBlocked});
        case ThrowCheck::FriendInBlast: return refuseFor(given.who, {FriendInBlast});
        case ThrowCheck::Possible: break;
        }
        return {};
    }

    OrderVerdict canShoot(const Agent& soldier, const Agent& target) const {
        if (!soldier.profile.weapon) {
            return refuseFor(soldier.id, {Unarmed});
        }
        if (soldier.isAboard()) {
            return refuse({NotOnFoot});
        }
        const double rangeM = std::min(soldier.profile.weapon->rangeM, daySightM);
        if (!within(soldier.body.position, target.body.position, rangeM)) {
            return refuseFor(soldier.id, {OutOfRange});
        }
        return clarityBetween(state_.field, soldier, target) > 0 ? OrderVerdict()
                                                                 : refuseFor(soldier.id, {NoLineOfFire});
    }

    const Battle& battle_;
    const BattleState& state_;
    const Plan& plan_;
};

OrderVerdict Battle::check(const Order& order) const {
    return finished() ? refuse({OrderProblem::BattleOver}) : std::visit(OrderChecker(*this), order);
}

std::optional<double> Battle::chanceToHit(AgentId soldier, AgentId enemy) const {
    return check(order::FireAt{{soldier}, enemy})
               ? std::optional(battle::chanceToHit(state_, state_[soldier], state_[enemy]))
               : std::nullopt;
}

} // namespace lw::battle
