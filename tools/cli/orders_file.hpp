/// A player's orders with their times, as lines of JSON. docs/cli.md lists them.
#pragma once

#include "battle/order.hpp"
#include "core/result.hpp"

#include <string>

namespace lw::cli {

/// In the order of their times.
Result<std::vector<battle::TimedOrder>> readOrders(const std::string& path);

} // namespace lw::cli
