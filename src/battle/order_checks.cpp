#include "battle/battle.hpp"
#include "battle/squad/capture.hpp"
#include "battle/true_state/ordnance.hpp"
#include "battle/true_state/perception.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lw::battle {

class Battle::Checker {
public:
    explicit Checker(const Battle& battle) : battle_(battle), world_(battle.world_), plan_(battle.squad_.plan) {}

    Result<> operator()(const order::ChooseManoeuvre& chosen) const {
        if (chosen.manoeuvre == Manoeuvre::Withdrawal) {
            return (*this)(order::Abort{});
        }
        const auto& members = world_.boards[Faction::Squad].members;
        if (chosen.manoeuvre == Manoeuvre::Assault && std::ranges::count_if(members, &SquadMember::active) < 3) {
            return fail("An Assault takes at least three soldiers");
        }
        if (chosen.manoeuvre == Manoeuvre::ClearRooms && world_.field.rooms.empty()) {
            return fail("There are no rooms here");
        }
        return chosen.manoeuvre == Manoeuvre::Capture ? canCapture() : Result<>();
    }

    Result<> operator()(const order::SetBreachPoint& set) const {
        if (!preparingAssault()) {
            return fail("Only an Assault that has not yet gone in has a breach point");
        }
        return standingRoom(set.at);
    }

    Result<> operator()(const order::SetCoverLine& set) const {
        if (!preparingAssault() && plan_.manoeuvre != Manoeuvre::Ambush) {
            return fail("Only an Ambush, or an Assault that has not yet gone in, has a cover line");
        }
        return standingRoom(set.at);
    }

    Result<> operator()(const order::SayGo& /*go*/) const {
        const bool lyingUp = (plan_.phase == Phase::Ambush || plan_.phase == Phase::Raid) && !plan_.sprung;
        return lyingUp || plan_.phase == Phase::MoveUp ? Result<>() : fail("Nobody is waiting for the go");
    }

    Result<> operator()(const order::HoldGo& /*hold*/) const { return {}; }

    Result<> operator()(const order::Abort& /*abort*/) const {
        return plan_.manoeuvre == Manoeuvre::Withdrawal ? fail("The squad is already withdrawing") : Result<>();
    }

    Result<> operator()(const order::ReturnToLeader& /*delegate*/) const {
        const bool commanding = plan_.reason == PlanReason::Ordered && plan_.manoeuvre != Manoeuvre::Withdrawal;
        const bool directing = std::ranges::any_of(world_.boards[Faction::Squad].members, &SquadMember::takenOver);
        return commanding || directing || battle_.squad_.goHeld ? Result<>()
                                                                : fail("The Leader already decides everything");
    }

    Result<> operator()(const order::TakeOver& given) const { return able(given.who); }
    Result<> operator()(const order::SetPosture& given) const { return able(given.who); }
    Result<> operator()(const order::HoldFire& given) const { return able(given.who); }

    Result<> operator()(const order::HandBack& given) const {
        const bool anyTaken = std::ranges::any_of(
            given.who, [&](AgentId id) { return isSoldier(id) && world_[id].mind.tasks[Layer::Order].active; });
        return anyTaken ? Result<>() : fail("None of them is under your orders");
    }

    Result<> operator()(const order::Move& move) const {
        return able(move.who).and_then([&] { return standingRoom(move.to); });
    }

    Result<> operator()(const order::FireAt& fire) const {
        Result<> verdict = able(fire.who).and_then([&] { return enemyInSight(fire.target); });
        for (const AgentId id : fire.who) {
            verdict = verdict.and_then([&] { return canShoot(world_[id], world_[fire.target]); });
        }
        return verdict;
    }

    Result<> operator()(const order::Throw& given) const {
        return able({given.who}).and_then([&] { return onField(given.at); }).and_then([&]() -> Result<> {
            const Result<> possible = checkThrow(world_, world_[given.who], given.ordnance, given.at);
            return possible ? possible : refuse(given.who, possible.error().cause);
        });
    }

    Result<> operator()(const order::Stun& stun) const {
        return able({stun.who}).and_then([&] { return enemyInSight(stun.target); }).and_then([&]() -> Result<> {
            if (world_[stun.target].unit->seat) {
                return fail("No baton can stun that");
            }
            return world_[stun.who].profile.stunDamage > 0 ? Result<>() : refuse(stun.who, "has no baton");
        });
    }

    Result<> operator()(const order::GiveAid& aid) const {
        return able({aid.who}).and_then([&]() -> Result<> {
            if (world_[aid.who].arms.medkits <= 0) {
                return refuse(aid.who, "has no medkit");
            }
            if (!isSoldier(aid.patient)) {
                return fail("Only a soldier can be given first aid");
            }
            return world_[aid.patient].body.bleeding ? Result<>() : refuse(aid.patient, "is not bleeding");
        });
    }

private:
    bool isSoldier(AgentId id) const { return id.number >= 1 && id.number <= battle_.roster_.size(); }
    bool preparingAssault() const { return plan_.manoeuvre == Manoeuvre::Assault && plan_.phase <= Phase::MoveUp; }

    Result<> refuse(AgentId soldier, std::string_view predicate) const {
        return fail(fmt::format("{} {}", battle_.roster_[soldier.number - 1].name, predicate));
    }

    Result<> canCapture() const {
        const Blackboard& board = world_.boards[Faction::Squad];
        if (std::ranges::none_of(board.members, [](const SquadMember& each) {
                return each.active && each.hasBaton && !each.takenOver;
            })) {
            return fail("Nobody under the Leader has a baton");
        }
        return quarryOf(board, {}) ? Result<>() : fail("No enemy that could be taken has been reported");
    }

    Result<> able(const order::Team& who) const {
        if (who.empty()) {
            return fail("No soldier is selected");
        }
        for (const AgentId id : who) {
            if (!isSoldier(id)) {
                return fail("Only the squad takes orders");
            }
            if (!world_[id].active()) {
                return refuse(id, "is out of the fight");
            }
            if (world_[id].mind.tasks[Layer::Panic].active) {
                return refuse(id, "is panicking");
            }
        }
        return {};
    }

    static Result<> onField(Vec2 point) {
        const bool inside = point.x >= 0 && point.y >= 0 && point.x < fieldSide && point.y < fieldSide;
        return inside ? Result<>() : fail("That is off the field");
    }

    Result<> standingRoom(Vec2 point) const {
        return onField(point).and_then(
            [&] { return world_.field.walkable(cellAt(point)) ? Result<>() : fail("Nobody can stand there"); });
    }

    /// One answer for everything that is not in sight, so that a refusal tells the player nothing new.
    Result<> enemyInSight(AgentId id) const {
        const bool seen =
            world_.has(id) && world_[id].side == Faction::Aliens && world_[id].active() && world_.squadSees(world_[id]);
        return seen ? Result<>() : fail("No such enemy is in sight");
    }

    Result<> canShoot(const Agent& soldier, const Agent& target) const {
        if (!soldier.profile.weapon) {
            return refuse(soldier.id, "is unarmed");
        }
        const double rangeM = std::min(soldier.profile.weapon->rangeM, daySightM);
        if (!within(soldier.body.position, target.body.position, rangeM)) {
            return refuse(soldier.id, "is out of range");
        }
        return clarityBetween(world_.field, soldier, target) > 0 ? Result<>()
                                                                 : refuse(soldier.id, "has no line of fire");
    }

    const Battle& battle_;
    const BattleState& world_;
    const Plan& plan_;
};

Result<> Battle::check(const Order& order) const {
    return finished() ? fail("The battle is over") : std::visit(Checker(*this), order);
}

} // namespace lw::battle
