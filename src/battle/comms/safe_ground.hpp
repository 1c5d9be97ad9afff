/// Where a side may send someone without clearing the way first.
#pragma once

#include "battle/comms/side_context.hpp"

#include <functional>

namespace lw::battle {

/// Allows the cells that are in no unchecked room, in nothing that the aliens made, and in no building that holds the
/// `target` or a reported enemy. It is good only while `side` is.
std::function<bool(Cell)> safeGround(const SideContext& side, Spot target);

} // namespace lw::battle
