/// The drill by which one party takes one room: stack beside the way in, blow it or throw a grenade through it if an
/// enemy is expected, go in by turns to opposite corners, and then look into whatever is still unseen.
#pragma once

#include "battle/squad/room_entries.hpp"

namespace lw::battle {

/// Starts the party on the room, or starts it again with more members.
void beginDrill(SquadControl& control, RoomParty& party, const RoomApproach& approach);

/// Adds members to a party that is at work.
void reinforce(SquadControl& control, RoomParty& party, std::span<SquadMember* const> newcomers);

/// False when the party has finished with its room, or must be sent to another first.
bool continueDrill(SquadControl& control, RoomParty& party);

} // namespace lw::battle
