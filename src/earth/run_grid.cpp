#include "earth/run_grid.hpp"

#include "earth/data_file.hpp"

#include <algorithm>

namespace lw::earth {
namespace {

std::size_t cellOf(double fraction, std::size_t cells) {
    return std::min(static_cast<std::size_t>(std::max(fraction, 0.0) * static_cast<double>(cells)), cells - 1);
}

} // namespace

RunGrid RunGrid::read(DataFile& file, std::size_t highest) {
    RunGrid grid;
    grid.width_ = file.number<std::uint16_t>();
    const std::size_t rows = file.count();
    file.require(grid.width_ > 0 && rows > 0);
    for (std::size_t row = 0; row < rows; ++row) {
        std::size_t reached = 0;
        for (std::size_t left = file.count(); left > 0; --left) {
            const Run run{file.number<std::uint16_t>(), file.number<std::uint8_t>()};
            file.require(run.end > reached && run.value <= highest);
            reached = run.end;
            grid.runs_.push_back(run);
        }
        file.require(reached == grid.width_);
        grid.rowStarts_.push_back(std::ssize(grid.runs_));
    }
    return grid;
}

std::uint8_t RunGrid::at(LatLon place) const {
    const std::size_t row = cellOf((90 - place.latitude.value) / 180, rowStarts_.size() - 1);
    const std::size_t column = cellOf((place.longitude.value + 180) / 360, width_);
    const auto first = runs_.begin() + rowStarts_[row];
    const auto last = runs_.begin() + rowStarts_[row + 1];
    return std::ranges::upper_bound(first, last, column, {}, &Run::end)->value;
}

} // namespace lw::earth
