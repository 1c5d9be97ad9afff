/// The geometry of going into a room, on the side's own picture of it: by which way, from where, and to where.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

struct RoomApproach {
    RoomNumber room = 0;
    RoomEntry entry;
};

/// The first unchecked room on the way from `from` into `room`, which may be another. Nothing if there is no way.
std::optional<RoomApproach> approachTo(const SquadControl& control, Spot from, const UncheckedRoom& room);

struct OtherEntries {
    std::optional<RoomEntry> door;
    std::optional<RoomEntry> wall; ///< One that the side's charge would break.
};

/// The nearest that can be walked to from `first` without crossing an unchecked room.
OtherEntries otherEntries(const SquadControl& control, RoomNumber room, const RoomEntry& first);

/// Whether an enemy who is known to be in the room could shoot whoever came in that way.
bool isCovered(const SquadControl& control, const UncheckedRoom& room, const RoomEntry& entry);

/// Along the wall on both sides of an entry and out of its line, the nearest first. Exactly `count`, of which some
/// are the same if there is no room.
std::vector<Spot> stackPosts(const SquadControl& control, const RoomEntry& entry, std::size_t count);
/// The same, with none within `clearM` of it.
std::vector<Spot> stackPosts(const Field& field, const RoomSearch& search, const RoomEntry& entry, std::size_t count,
                             double clearM);

/// Left and right by turns: the near corners, then further along the walls. As many as the room has space for, up
/// to `most`.
std::vector<Spot> cornerPosts(const Field& field, RoomNumber room, const RoomEntry& entry, std::size_t most,
                              std::vector<Spot> taken);

/// Where a grenade should land: by the enemy if it can be thrown there, and else straight in.
Spot grenadeMark(const Field& field, const UncheckedRoom& room, const RoomEntry& entry);

} // namespace lw::battle
