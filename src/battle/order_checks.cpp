#include "battle/battle.hpp"
#include "battle/squad/capture.hpp"
#include "battle/true_state/ordnance.hpp"
#include "battle/true_state/perception.hpp"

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
        const auto& members = state_.boards[Faction::Squad].members;
        if (chosen.manoeuvre == Manoeuvre::Assault && std::ranges::count_if(members, &SquadMember::active) < 3) {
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
        const bool anyTaken = std::ranges::any_of(
            given.who, [&](AgentId id) { return isSoldier(id) && state_[id].mind.tasks[Layer::Order].active; });
        return anyTaken ? OrderVerdict() : refuse({NoneTakenOver});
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
            if (state_[stun.target].unit->seat) {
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

private:
    bool isSoldier(AgentId id) const { return id.number >= 1 && id.number <= battle_.roster_.size(); }
    bool preparingAssault() const { return plan_.manoeuvre == Manoeuvre::Assault && plan_.phase <= Phase::MoveUp; }

    OrderVerdict refuseFor(AgentId soldier, OrderRefusal refusal) const {
        refusal.soldier = battle_.roster_[soldier.number - 1].name;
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
            if (!isSoldier(id)) {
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

} // namespace lw::battle
