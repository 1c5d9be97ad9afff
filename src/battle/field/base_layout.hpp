/// A base's facility grid, as much of it as its battle map needs.
#pragma once

#include "battle/field/room.hpp"

#include <optional>
#include <vector>

namespace lw::battle {

/// One finished facility.
struct BaseModule {
    int column = 0;
    int row = 0;
    RoomPurpose purpose;
    bool entrance = false; ///< A hangar or the lift.
    rules::Furnishing furnishing = rules::Furnishing::Crates;
    int side = 1;                           ///< In squares, east and south from its column and row.
    std::optional<rules::CraftRole> parked; ///< The aircraft that stands in it.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, column, row, purpose, entrance, furnishing, side, parked);
        checkLoaded(std::abs(column) < 100 && std::abs(row) < 100 && side >= 1 && side <= 4,
                    "a facility is off its base");
    }
};

/// Up to 10 squares a side, in any order. Modules that do not touch are joined by a tunnel.
using BaseLayout = std::vector<BaseModule>;

} // namespace lw::battle
