/// Who may be standing near a point, so that looking for a neighbour does not mean asking everybody.
#pragma once

#include "battle/field/field.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace lw::battle {

/// Each strip of the field, east to west and north to south, has a bit for whoever has stood in it since the last
/// `clear`. Numbers that are 64 apart share a bit.
class Crowd {
public:
    void clear() { *this = {}; }

    void add(std::size_t number, Spot at) {
        const std::uint64_t bit = std::uint64_t{1} << (number % bits);
        columns_[stripOf(at.x)] |= bit;
        rows_[stripOf(at.y)] |= bit;
    }

    /// The lowest number below `count` that `suits`, which must refuse whoever is further than `metres` from `point`.
    template <class Suits>
    std::optional<std::size_t> firstNear(Spot point, double metres, std::size_t count, Suits suits) const {
        const std::uint64_t near = inStrips(columns_, point.x, metres) & inStrips(rows_, point.y, metres);
        for (std::size_t first = 0; first < count; first += bits) {
            for (std::uint64_t left = near; left != 0; left &= left - 1) {
                const std::size_t number = first + static_cast<std::size_t>(std::countr_zero(left));
                if (number < count && suits(number)) {
                    return number;
                }
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t bits = 64;
    static constexpr int stripM = 4;
    using Strips = std::array<std::uint64_t, largestField / stripM>;

    static std::size_t stripOf(double metres) {
        return static_cast<std::size_t>(std::clamp(static_cast<int>(metres), 0, largestField - 1) / stripM);
    }

    static std::uint64_t inStrips(const Strips& strips, double centreM, double metres) {
        // A little wider, so that rounding cannot leave out someone at the very edge.
        const double reachM = metres + 0.01;
        std::uint64_t found = 0;
        for (std::size_t strip = stripOf(centreM - reachM); strip <= stripOf(centreM + reachM); ++strip) {
            found |= strips[strip];
        }
        return found;
    }

    Strips columns_{};
    Strips rows_{};
};

} // namespace lw::battle
