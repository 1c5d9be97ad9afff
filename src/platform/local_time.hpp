/// The user's time zone.
#pragma once

#include <ctime>
#include <optional>

namespace lw::platform {

/// Like std::localtime, but safe on any thread. Nothing if the year is out of range.
std::optional<std::tm> localTime(std::time_t time);

} // namespace lw::platform
