#include "save/battle_checks.hpp"

#include "battle/battle.hpp"
#include "save/field_writer.hpp"

#include <algorithm>

namespace lw::save {
namespace {

/// Far beyond any figure or time in a battle, and small enough that no sum or product of two overflows.
constexpr double largestInBattle = 1e7;
constexpr Duration longestInBattle = 10 * oneDay;

void checkDirection(battle::Vec2 direction) {
    checkLoaded(std::abs(dot(direction, direction) - 1) < 0.01, "a direction has the wrong length");
}

/// Walks every saved field, as the hash does, and checks those that the battle uses unchecked. An object is
/// checked after its fields.
class BattleInspector {
public:
    using is_loading = std::false_type;

    template <class T>
    void operator&(const T& field) {
        if constexpr (std::is_same_v<T, Duration>) {
            checkLoaded(abs(field) <= longestInBattle, "a time in the battle is absurd");
        } else {
            writeField(*this, field);
        }
    }

    template <class T>
    void put(const T& value) {
        if constexpr (std::is_floating_point_v<T> || std::is_same_v<T, int>) {
            checkLoaded(std::abs(value) <= largestInBattle, "a number in the battle is absurd");
        } else if constexpr (std::is_class_v<T>) {
            if constexpr (std::is_same_v<T, battle::BattleState>) {
                state_ = &value;
            }
            writeObject(*this, value);
            check(value);
        }
    }

    static void putText(std::string_view /*text*/) {}

private:
    static void check(const auto& /*unremarkable*/) {}

    void check(battle::AgentId id) const {
        checkLoaded(id == battle::AgentId{} || state_->has(id), "the battle refers to someone who is not in it");
    }

    void checkSomeone(battle::AgentId id) const {
        checkLoaded(state_->has(id), "the battle refers to someone who is not in it");
    }

    void checkOnSide(battle::AgentId id, battle::Faction side) const {
        checkLoaded(state_->has(id) && (*state_)[id].side == side, "someone in the battle is on the wrong side");
    }

    void checkOnField(battle::Spot point) const {
        checkLoaded(state_->field.contains(battle::cellAt(point)), "a place is off the battlefield");
    }

    void checkOnField(const std::optional<battle::Spot>& point) const {
        if (point) {
            checkOnField(*point);
        }
    }

    static void check(battle::Vec2 point) {
        checkLoaded(within(point, {}, 6 * battle::largestField), "a place is far from the battlefield");
    }

    static void check(battle::Spot point) {
        check(battle::Vec2(point));
        checkLoaded(point.level >= 0 && point.level < battle::mostLevels, "a place is on no level of the battlefield");
    }

    void check(battle::Cell cell) const { checkLoaded(state_->field.contains(cell), "a path leaves the battlefield"); }

    void check(const battle::Room& room) const { checkOnField(room.centre); }
    void check(const battle::Arrival& arrival) const {
        checkOnField(arrival.at);
        checkOnField(arrival.home);
    }
    void check(const battle::CellStep& step) const { checkOnField(step.from); }
    void check(const battle::Intent& intent) const { checkOnField(intent.destination); }
    void check(const battle::Mind& mind) const { checkOnField(mind.home); }

    void check(const battle::Tasking& tasking) const {
        checkOnField(tasking.post);
        checkOnField(tasking.wayIn);
    }

    void check(const battle::UncheckedRoom& room) const {
        checkLoaded(room.number >= 1 && room.number <= state_->field.rooms.size(), "an unknown room is to be searched");
        for (const battle::Spot spot : room.unseen) {
            checkOnField(spot);
        }
    }

    void check(const battle::Leadership& leadership) const {
        const battle::Manoeuvre manoeuvre = leadership.plan.manoeuvre;
        checkLoaded(manoeuvre < battle::Manoeuvre::Approach || (leadership.aim.at && leadership.plan.target),
                    "a leader is bound for nowhere");
        for (const battle::RoomParty& party : leadership.plan.parties) {
            checkLoaded(!party.entries.empty(), "a party has no way into its room");
            for (const battle::AgentId member : party.members) {
                checkOnSide(member, leadership.side);
            }
        }
    }

    void check(const battle::QueuedStep& step) const { checkOnField(step.post); }
    void check(const battle::OrderStep& step) const {
        checkOnField(step.at);
        checkOnField(step.facing);
    }
    void check(const battle::SquadAim& aim) const {
        checkOnField(aim.at);
        checkLoaded(aim.at || aim.kind == battle::SquadAim::Kind::Sweep, "a leader is bound for nowhere");
    }
    void check(const battle::LandingZone& zone) const {
        checkOnField(zone.ramp);
        checkOnField(zone.rally);
    }
    void check(const battle::ObjectiveProgress& objective) const {
        checkOnField(objective.at);
        checkOnField(objective.destination);
    }
    void check(const battle::PeopleGroup& group) const {
        checkOnField(group.at);
        for (const battle::AgentId person : group.people) {
            checkOnSide(person, battle::Faction::Civilians);
        }
    }
    void check(const battle::Blackboard& board) const {
        std::ranges::for_each(board.warnings, [&](battle::Spot warning) { checkOnField(warning); });
    }

    void check(const battle::Field& field) const {
        for (const battle::Spot point : {field.exit, field.rally, field.objective}) {
            checkOnField(point);
        }
    }

    void check(const battle::MountedGun& gun) const {
        checkOnField(gun.position);
        checkDirection(gun.facing);
    }

    void check(const battle::Body& body) const {
        checkOnField(body.previous);
        checkLoaded(withinOnLevel(body.position, state_->field.clamped(body.position), 0.49),
                    "someone is off the battlefield");
        checkDirection(body.facing);
        checkDirection(body.heading);
    }

    void check(const battle::SquadMember& member) const {
        checkOnField(member.position);
        checkOnField(member.claim);
    }

    void check(const battle::Arms& arms) const {
        checkLoaded(arms.gun ? *arms.gun < state_->guns.size() : !arms.onGun, "someone mans a gun that is not there");
    }

    void check(const battle::EnemyReport& sighting) const {
        checkSomeone(sighting.id);
        checkOnField(sighting.position);
    }

    void check(const battle::Missile& missile) const {
        checkSomeone(missile.thrower);
        checkOnField(missile.to);
    }

    void check(const battle::Assignment& assignment) const {
        if (assignment.kind == battle::AssignmentKind::Stun || assignment.kind == battle::AssignmentKind::GiveAid) {
            checkSomeone(assignment.subject);
        }
    }

    void check(const battle::Message& message) const {
        checkOnSide(message.sender, message.side);
        if (message.audience == battle::Audience::Recipient) {
            checkOnSide(message.recipient, message.side);
        }
        if (message.subject != battle::AgentId{}) {
            checkOnSide(message.subject, message.side);
        }
    }

    void check(const battle::Agent& agent) const {
        checkLoaded(state_->has(agent.id) && &(*state_)[agent.id] == &agent, "the battle's agents are out of order");
        const battle::Blackboard& board = state_->boards[agent.side];
        checkLoaded(std::ranges::count(board.members, agent.id, &battle::SquadMember::id) == 1,
                    "someone in the battle is not on their side's list");
        checkLoaded(!agent.isAboard() || (*state_)[agent.body.aboard].unit->vehicle.has_value(),
                    "someone rides in what is no vehicle");
        if (agent.mind.caller != battle::AgentId{}) {
            checkOnSide(agent.mind.caller, agent.side);
        }
        checkLoaded(!agent.arms.gun || *agent.arms.gun < board.gunners.size(), "someone mans a gun that is not there");
    }

    void check(const battle::BattleState& state) const {
        checkLoaded(state.now >= Duration{} && state.now % battle::tickLength == Duration{},
                    "the battle's clock is between ticks");
        for (const battle::Faction side : allOf<battle::Faction>()) {
            const battle::Blackboard& board = state.boards[side];
            for (const battle::SquadMember& member : board.members) {
                checkOnSide(member.id, side);
            }
            if (board.leader != battle::AgentId{}) {
                checkOnSide(board.leader, side);
            }
        }
    }

    void check(const battle::Plan& plan) const {
        using battle::Manoeuvre;
        using battle::Phase;
        for (const auto& point : {plan.target, plan.coverCentre, plan.breachPoint}) {
            checkOnField(point);
        }
        std::ranges::for_each(plan.route, [&](battle::Spot end) { checkOnField(end); });
        const bool assaulting = plan.manoeuvre == Manoeuvre::Assault && plan.phase > Phase::Plan;
        checkLoaded(!assaulting || (plan.target && plan.coverCentre && plan.breachPoint), "an assault has no plan");
        checkLoaded(plan.manoeuvre != Manoeuvre::Raid || plan.target, "a raid has no target");
    }

    const battle::BattleState* state_ = nullptr;
};

} // namespace

void checkBattle(const battle::Battle& battle) {
    BattleInspector() & battle;
}

} // namespace lw::save
