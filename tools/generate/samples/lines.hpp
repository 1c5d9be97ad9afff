/// The list to which the describers of a sample add, and the way that they write places and times.
#pragma once

#include "core/time.hpp"
#include "earth/sphere.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

namespace lw::samples {

class Lines {
public:
    template <class... Value>
    void add(fmt::format_string<Value...> wording, Value&&... value) {
        lines_.push_back(fmt::format(wording, std::forward<Value>(value)...));
    }

    std::vector<std::string> take() { return std::move(lines_); }

private:
    std::vector<std::string> lines_;
};

inline std::string placeText(earth::Position place) {
    return fmt::format("{:.4f},{:.4f}", place.latLon().latitude.value, place.latLon().longitude.value);
}

inline std::string timeText(std::optional<GameTime> time) {
    return time ? formatIsoTime(*time) : "-";
}

} // namespace lw::samples
