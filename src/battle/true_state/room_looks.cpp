#include "battle/true_state/room_looks.hpp"

#include "battle/true_state/perception.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr Duration roomLookPeriod = 600ms;
/// How near to the middle of a room one must be to make it out from outside.
constexpr double lookInM = 14;
/// Even in smoke, one knows what is this near.
constexpr double touchM = 1.5;
constexpr double leastClarity = 0.5;
constexpr double crouchedHeightM = 1;
constexpr double lyingHeightM = 0.4;

/// One who stands at an open door or a window, or is stacked beside it, leans in, and so sees the corners beside it.
Spot viewpointOf(const Field& field, const Agent& agent, RoomNumber room) {
    const Cell here = cellAt(agent.body.position);
    const auto isOpening = [&](Cell cell) {
        return field.contains(cell) && field.traitsAt(cell).dividesRooms() && field.traitsAt(cell).solidM < highCoverM;
    };
    const Tasking& tasking = agent.mind.tasking;
    const bool stacked =
        !tasking.goesIn() && tasking.isAtWayIn(agent.body.position) && tasking.wayIn->level == here.level;
    for (const Cell way : std::span(neighbours).first(field[here].room == room ? 0 : 4)) {
        const Cell nearest = isOpening(here) ? here : here + way;
        const Cell opening = stacked ? cellAt(*tasking.wayIn) : nearest;
        if (isOpening(opening) && field.walkable(opening + way) && field[opening + way].room == room) {
            return centreOf(opening + way);
        }
    }
    return agent.body.position;
}

void listWhatToSee(const Field& field, UncheckedRoom& room) {
    const std::vector<Cell> floor = floorOf(field, room.number, cellAt(roomNumbered(field, room.number).centre));
    room.approached = true;
    room.unseen.clear();
    std::ranges::transform(cornersOf(floor), std::back_inserter(room.unseen), centreOf);
    if (!floor.empty()) {
        room.unseen.push_back(centreOf(floor.front()));
    }
    if (room.enemy && field.at(room.enemy->position).room == room.number) {
        room.unseen.push_back(room.enemy->position);
    }
}

/// Null if there is none. It need not have been recognised yet to hold the eye.
const Agent* enemyInView(const BattleState& state, const Agent& agent, AirPoint eye, RoomNumber room) {
    const auto found = std::ranges::find_if(state.agents, [&](const Agent& other) {
        return other.isInTheOpen() && agent.isEnemyOf(other) && state.field.at(other.body.position).room == room &&
               clarity(state.field, eye, eyeAt(state.field, other.body.position, other.body.stance)) > 0;
    });
    return found == state.agents.end() ? nullptr : &*found;
}

/// True if that leaves nothing of it unseen.
bool lookInto(BattleState& state, Agent& agent, UncheckedRoom& room) {
    const Field& field = state.field;
    const Spot from = viewpointOf(field, agent, room.number);
    const AirPoint eye = eyeAt(field, from, BodyPosture::Stand);
    const bool inside = field.at(from).room == room.number;
    const auto isSeen = [&](Spot spot) {
        // Whoever was there may be lying behind the furniture.
        const bool mayLieThere = room.enemy && room.enemy->position == spot;
        return !field.walkable(cellAt(spot)) || (inside && within(from, spot, touchM)) ||
               (within(from, spot, sightRangeM(field, agent)) &&
                clarity(field, eye, above(field, spot, mayLieThere ? lyingHeightM : crouchedHeightM)) > leastClarity);
    };
    if (!room.approached) {
        listWhatToSee(field, room);
    }
    const bool leansIn = from != agent.body.position;
    if (!leansIn && std::ranges::none_of(room.unseen, isSeen)) {
        return room.unseen.empty();
    }
    if (const Agent* enemy = enemyInView(state, agent, eye, room.number)) {
        if (leansIn && within(from, enemy->body.position, lookInM * enemy->profile.visibility)) {
            glimpse(state, agent, *enemy);
        }
        return false;
    }
    std::erase_if(room.unseen, isSeen);
    return room.unseen.empty();
}

} // namespace

void lookIntoRooms(BattleState& state, Agent& agent) {
    if (!state.isDueFor(agent, roomLookPeriod) || agent.unit->vehicle) {
        return;
    }
    Blackboard& board = state.boards[agent.side];
    const Spot here = agent.body.position;
    for (UncheckedRoom& room : board.search.rooms()) {
        const bool near = state.field.at(here).room == room.number ||
                          withinOnLevel(here, roomNumbered(state.field, room.number).centre, lookInM);
        if (near && !room.isHeldAt(state.now) && lookInto(state, agent, room)) {
            board.markChecked(state.field, room.number);
            return;
        }
    }
}

} // namespace lw::battle
