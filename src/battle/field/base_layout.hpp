/// A base's facility grid, as much of it as its battle map needs.
#pragma once

#include "battle/field/room.hpp"

#include <vector>

namespace lw::battle {

/// One built square of the grid. A facility that takes several squares is listed once for each.
struct BaseModule {
    int column = 0;
    int row = 0;
    RoomPurpose purpose;
    bool entrance = false; ///< A hangar or the lift.
    rules::Furnishing furnishing = rules::Furnishing::Crates;
};

/// Up to 10 squares a side, in any order. Modules that do not touch are joined by a tunnel.
using BaseLayout = std::vector<BaseModule>;

} // namespace lw::battle
