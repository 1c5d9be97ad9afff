/// A map of the world in cells of equal latitude and longitude. Rows are kept as runs of one value, so that a hundred
/// million cells fit in a megabyte.
#pragma once

#include "earth/sphere.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace lw::earth {

class DataFile;

class RunGrid {
public:
    /// The file is damaged if a value is above `highest`.
    static RunGrid read(DataFile& file, std::size_t highest);

    std::uint8_t at(LatLon place) const;

private:
    struct Run {
        std::uint16_t end = 0; ///< The column after its last.
        std::uint8_t value = 0;
    };

    std::size_t width_ = 0;
    std::vector<Run> runs_;
    std::vector<std::ptrdiff_t> rowStarts_{0}; ///< North to south, and one past the last row.
};

} // namespace lw::earth
