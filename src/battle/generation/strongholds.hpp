/// The few structures that the aliens hold, so that nobody has to search a whole town for the last of them.
#pragma once

#include "battle/field/field.hpp"

namespace lw::battle {

/// The centres of the rooms of the structure nearest to the objective, on every storey.
std::vector<Spot> roomsAtObjective(const Field& field);
std::vector<Spot> groundFloorRoomsAtObjective(const Field& field);

/// Leaves as `suspected` all that the aliens have built, and the nearest houses until there are rooms enough. A raid
/// spreads through more of them than the crew of a UFO does.
void suspectRoomsNearObjective(Field& field, int radiusM, bool raid);

} // namespace lw::battle
