/// Where each of a group goes for a step that the player has ordered.
#pragma once

#include "battle/comms/blackboard.hpp"
#include "battle/comms/order_step.hpp"
#include "battle/field/vehicle_footprint.hpp"
#include "battle/squad/room_party.hpp"

namespace lw::battle {

/// The way through the door that is at or beside a spot, for someone who comes from `from`.
std::optional<RoomEntry> entryAt(const Field& field, Spot door, Spot from);

/// One for each of `count`, the best first. `from` is where the group will be by then. A vehicle is cover too.
std::vector<Spot> postsFor(const Field& field, const Blackboard& board, const OrderStep& step, Spot from,
                           std::size_t count, std::span<const VehicleFootprint> vehicles);

/// From what the step faces, or else from the nearest enemy that is known, or else from the objective.
bool postHasCover(const Field& field, const Blackboard& board, const OrderStep& step, Spot post,
                  std::span<const VehicleFootprint> vehicles);

} // namespace lw::battle
