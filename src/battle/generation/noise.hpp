/// Smooth values from 0 to 1 over a field, for hills and thickets.
#pragma once

#include "battle/field/geometry.hpp"
#include "core/random.hpp"

#include <algorithm>
#include <vector>

namespace lw::battle {

class Noise {
public:
    /// Its shapes are about `wavelength` cells across.
    Noise(int fieldSide, int wavelength, Random& random)
        : side_(static_cast<std::size_t>(fieldSide / wavelength) + 2), lattice_(side_ * side_) {
        std::ranges::generate(lattice_, [&] { return random.fraction(); });
        stops_.reserve(static_cast<std::size_t>(fieldSide));
        for (int along = 0; along < fieldSide; ++along) {
            const double t = static_cast<double>(along % wavelength) / wavelength;
            stops_.push_back({static_cast<std::size_t>(along / wavelength), t * t * (3 - 2 * t)});
        }
    }

    double operator()(Cell cell) const {
        const auto mixed = [](double from, double to, double t) { return from + (to - from) * t; };
        const Stop across = stops_[static_cast<std::size_t>(cell.x)];
        const Stop down = stops_[static_cast<std::size_t>(cell.y)];
        const std::size_t corner = down.line * side_ + across.line;
        return mixed(mixed(lattice_[corner], lattice_[corner + 1], across.eased),
                     mixed(lattice_[corner + side_], lattice_[corner + side_ + 1], across.eased), down.eased);
    }

    /// About a fifth of all cells are.
    bool isHigh(Cell cell) const { return (*this)(cell) > 0.68; }

    /// Picks `share` of all cells. The more they are `clumped`, the more of them are where the noise is high.
    bool picks(Cell cell, double share, double clumped, Random& random) const {
        const double draw = random.fraction();
        return draw < share * (1 - clumped) || (draw < share * (1 + 4 * clumped) && isHigh(cell));
    }

private:
    /// Where a row or a column of cells lies between two lines of the lattice.
    struct Stop {
        std::size_t line = 0;
        double eased = 0;
    };

    std::size_t side_;
    std::vector<double> lattice_;
    std::vector<Stop> stops_;
};

} // namespace lw::battle
