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

/// One who stands at an open door or a window leans in, and so sees the corners beside it.
Spot viewpointOf(const Field& field, const Agent& agent, RoomNumber room) {
    const Cell here = cellAt(agent.body.position);
    const auto isOpening = [&](Cell cell) {
        return field.contains(cell) && field.traitsAt(cell).dividesRooms() && field.traitsAt(cell).solidM < highCoverM;
    };
    for (const Cell way : std::span(neighbours).first(field[here].room == room ? 0 : 4)) {
        const Cell opening = isOpening(here) ? here : here + way;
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

/// It need not have been recognised yet to hold the eye.
bool enemyIsInView(const BattleState& state, const Agent& agent, AirPoint eye, RoomNumber room) {
    return std::ranges::any_of(state.agents, [&](const Agent& other) {
        return other.active() && agent.isEnemyOf(other) && state.field.at(other.body.position).room == room &&
               clarity(state.field, eye, eyeAt(state.field, other.body.position, other.body.stance)) > 0;
    });
}

/// True if that leaves nothing of it unseen.
bool lookInto(const BattleState& state, const Agent& agent, UncheckedRoom& room) {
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
    if (std::ranges::any_of(room.unseen, isSeen) && !enemyIsInView(state, agent, eye, room.number)) {
        std::erase_if(room.unseen, isSeen);
    }
    return room.unseen.empty();
}

} // namespace

void lookIntoRooms(BattleState& state, const Agent& agent) {
    if (!state.isDueFor(agent, roomLookPeriod)) {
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
