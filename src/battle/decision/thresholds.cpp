#include "battle/decision/thresholds.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// It stops this many cells short of the room, and so leaves the door shut.
constexpr std::size_t cellsBeforeRoom = 3;
constexpr double atShoulderM = 4;
constexpr double matesNearM = 50;
constexpr double atTheExitM = 8;
constexpr Duration settingTime = 1s;

} // namespace

std::vector<RoomNumber> roomsToShun(const Situation& situation, Spot destination) {
    std::vector<RoomNumber> rooms;
    // The player's soldiers go the way that they are told to.
    if (!situation.member.takenOver) {
        std::ranges::transform(situation.board.search.rooms(), std::back_inserter(rooms), &UncheckedRoom::number);
        std::erase(rooms, situation.field.at(destination).room);
    }
    return rooms;
}

bool wouldGoInAlone(const Situation& situation, const Intent& intent) {
    const Field& field = situation.field;
    const Agent& self = situation.self;
    const Spot here = self.body.position;
    const auto ahead = std::span(intent.path).last(std::min(intent.path.size(), cellsBeforeRoom));
    const auto entered = std::ranges::find_if(ahead, [&](Cell cell) {
        return situation.board.search.isUnchecked(field[cell].room) && field[cell].room != field.at(here).room;
    });
    if (entered == ahead.end() || &intent != &self.mind.tasks[Layer::Behaviour].intent || self.mind.tasking.goesIn() ||
        !situation.member.takesRoles || within(*intent.destination, field.exit, atTheExitM)) {
        return false;
    }
    bool matesNear = false;
    for (const SquadMember& mate : situation.board.members) {
        if (!mate.active || !mate.followsLeader || mate.id == self.id) {
            continue;
        }
        if (withinOnLevel(mate.position, here, atShoulderM) || field.at(mate.position).room == field[*entered].room) {
            return false;
        }
        matesNear = matesNear || within(mate.position, here, matesNearM);
    }
    return matesNear;
}

bool isGoingIn(const Agent& agent) {
    const Tasking& tasking = agent.mind.tasking;
    const bool inCorner = tasking.goesIn() && agent.body.cell() == cellAt(tasking.post);
    return tasking.duty != DoorDuty::Wait && tasking.isAtWayIn(agent.body.position) && !inCorner;
}

bool openWayIn(Situation& situation, Intent& intent) {
    const Tasking& tasking = situation.self.mind.tasking;
    if (!tasking.isAtWayIn(situation.self.body.position)) {
        return false;
    }
    situation.actions.openDoor(cellAt(*tasking.wayIn));
    intent.lookAt = tasking.wayIn;
    return true;
}

bool throwIn(Situation& situation) {
    const Tasking& tasking = situation.self.mind.tasking;
    return tasking.isAtWayIn(situation.self.body.position) &&
           situation.actions.throwThrough(cellAt(*tasking.wayIn), tasking.mark);
}

GoalStatus setCharge(Situation& situation, Intent& intent, GoalState& state) {
    const Tasking& tasking = situation.self.mind.tasking;
    if (!tasking.wayIn) {
        return GoalStatus::Failed;
    }
    // The mark is just behind the wall, so this is just in front of it.
    const Spot front = situation.field.clamped(*tasking.wayIn + (*tasking.wayIn - tasking.mark));
    const GoalStatus progress = situation.closeOn(intent, front);
    if (progress != GoalStatus::Done || !state.begun) {
        state.until = situation.now + settingTime;
        return progress == GoalStatus::Failed ? progress : GoalStatus::Running;
    }
    intent.lookAt = tasking.wayIn;
    if (situation.now < state.until) {
        return GoalStatus::Running;
    }
    return situation.actions.setCharge(cellAt(*tasking.wayIn)) ? GoalStatus::Done : GoalStatus::Failed;
}

} // namespace lw::battle
