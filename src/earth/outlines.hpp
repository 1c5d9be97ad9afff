/// Coasts and borders as lines to draw. They are apart from the Atlas, since a run without a window has no use for
/// them.
#pragma once

#include "core/result.hpp"
#include "earth/sphere.hpp"

#include <filesystem>
#include <vector>

namespace lw::earth {

using Outline = std::vector<Position>;

struct Outlines {
    std::vector<Outline> coasts;
    std::vector<Outline> borders;
};

/// Reads from the same folder as Atlas::load.
Result<Outlines> loadOutlines(const std::filesystem::path& folder);

} // namespace lw::earth
