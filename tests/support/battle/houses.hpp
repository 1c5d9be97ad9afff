/// Buildings that a test draws on a staged field, and a leader to take a side through them.
#pragma once

#include "battle/squad/leader.hpp"
#include "battle/true_state/access.hpp"
#include "support/battle/arena.hpp"

namespace lw::test {

/// Adds a suspected room whose floor runs from `first` to `last`, with walls round it and a roof, or the floor of a
/// room that is there already, over it.
inline battle::RoomNumber buildRoom(battle::Field& field, battle::Cell first, battle::Cell last) {
    using namespace battle;
    field.rooms.push_back({centreOf({(first.x + last.x) / 2, (first.y + last.y) / 2, first.level})});
    field.landmarks.resize(1);
    const auto number = static_cast<RoomNumber>(field.rooms.size());
    for (int y = first.y - 1; y <= last.y + 1; ++y) {
        for (int x = first.x - 1; x <= last.x + 1; ++x) {
            const Cell cell{x, y, first.level};
            const bool inside = x >= first.x && x <= last.x && y >= first.y && y <= last.y;
            field.reshape(cell) = {.ground = Ground::Floor,
                                   .feature = inside ? Feature::None : Feature::Wall,
                                   .room = inside ? number : RoomNumber{0},
                                   .structure = 1};
            if (!field.hasFloor(cell + oneLevel)) {
                field.reshape(cell + oneLevel) = {.ground = Ground::Roof, .structure = 1};
            }
        }
    }
    return number;
}

inline void sendTo(StagedField& arena, battle::Agent& agent, battle::Cell cell,
                   battle::Pace pace = battle::Pace::Walk) {
    battle::Intent& intent = takeOver(arena, agent);
    intent.destination = centreOf(cell);
    intent.pace = pace;
    agent.mind.assignment.kind = battle::AssignmentKind::Move;
}

} // namespace lw::test
