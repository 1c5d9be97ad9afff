#include "battle/comms/room_search.hpp"

#include <algorithm>
#include <utility>

namespace lw::battle {
namespace {

/// The distance to a room with an enemy in it is multiplied by this, so that it is cleared sooner.
constexpr double heldRoomShare = 0.3;
constexpr Duration retryAfter = 60s;

} // namespace

Spot UncheckedRoom::spotToSee(const Field& field) const {
    if (enemy && field.at(enemy->position).room == number) {
        return enemy->position;
    }
    return unseen.empty() ? roomNumbered(field, number).centre : unseen.back();
}

void RoomSearch::brief(const Field& field) {
    if (std::exchange(briefed_, true)) {
        return;
    }
    for (std::size_t i = 0; i < field.rooms.size(); ++i) {
        const auto number = static_cast<RoomNumber>(i + 1);
        if ((field.rooms[i].suspected || field.rooms[i].isInBase()) &&
            std::ranges::find(checkedBeforeBriefing, number) == checkedBeforeBriefing.end()) {
            listed(number).suspected = true;
        }
    }
    checkedBeforeBriefing.clear();
}

const UncheckedRoom* RoomSearch::find(RoomNumber number) const {
    const auto found = std::ranges::find(rooms_, number, &UncheckedRoom::number);
    return found == rooms_.end() ? nullptr : &*found;
}

UncheckedRoom& RoomSearch::listed(RoomNumber number) {
    const auto found = std::ranges::find(rooms_, number, &UncheckedRoom::number);
    return found == rooms_.end() ? rooms_.emplace_back(UncheckedRoom{.number = number}) : *found;
}

void RoomSearch::follow(const Field& field, std::span<const EnemyReport> sightings) {
    for (const EnemyReport& sighting : sightings) {
        const RoomNumber number = roomAt(field, sighting.position);
        if (std::ranges::any_of(rooms_, [&](const UncheckedRoom& room) {
                return room.number != number && room.enemy && room.enemy->id == sighting.id;
            })) {
            forgetEnemy(sighting.id);
        }
        if (number == 0) {
            continue;
        }
        if (UncheckedRoom& room = listed(number); !room.enemy || room.enemy->at < sighting.at) {
            // It may have gone to a corner that was empty before.
            room.approached = false;
            room.enemy = sighting;
        }
    }
}

void RoomSearch::forgetEnemy(AgentId enemy) {
    for (UncheckedRoom& room : rooms_) {
        if (room.enemy && room.enemy->id == enemy) {
            room.enemy.reset();
        }
    }
    std::erase_if(rooms_, [](const UncheckedRoom& room) { return !room.suspected && !room.enemy; });
}

void RoomSearch::markChecked(RoomNumber number) {
    std::erase_if(rooms_, [number](const UncheckedRoom& room) { return room.number == number; });
}

void RoomSearch::putOff(RoomNumber number, Duration now) {
    if (isUnchecked(number)) {
        listed(number).putOffUntil = now + retryAfter;
    }
}

double RoomSearch::costOf(const Field& field, const UncheckedRoom& room, Spot from) {
    return roughWalkM(from, roomNumbered(field, room.number).centre) * (room.enemy ? heldRoomShare : 1);
}

} // namespace lw::battle
