/// Randomness for painting the cells of a field.
#pragma once

#include "ui/battlefield/art/field_projection.hpp"
#include "ui/kit/paint/noise.hpp"

#include <cstdint>
#include <numbers>

namespace lw::ui::battlefield {

inline constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

/// The same run of numbers for the same cell. Draw them in separate statements or inside braces, which fix the order.
class CellRandom {
public:
    explicit constexpr CellRandom(Cell cell, int salt = 0)
        : stream_(static_cast<int>(scramble(cell.x, cell.y + 999 * salt))) {}

    constexpr float between(float least, float most) { return least + (most - least) * hashNoiseAt(stream_, ++drawn_); }
    constexpr bool chance(float share) { return between(0, 1) < share; }

    /// A level vector of up to `metres` on either axis.
    constexpr Point3 scatter(float metres) { return {between(-metres, metres), between(-metres, metres), 0}; }

private:
    int stream_;
    int drawn_ = 0;
};

} // namespace lw::ui::battlefield
