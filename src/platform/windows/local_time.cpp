#include "platform/local_time.hpp"

namespace lw::platform {

std::optional<std::tm> localTime(std::time_t time) {
    std::tm local{};
    return ::localtime_s(&local, &time) == 0 ? std::optional(local) : std::nullopt;
}

} // namespace lw::platform
