/// A style's picks for one building, or for one map's streets.
#pragma once

#include "battle/field/tile.hpp"
#include "core/random.hpp"
#include "rules/maps/style.hpp"

namespace lw::battle {

/// In [0, 1), and the same whenever that draw of that seed is asked for.
constexpr double fractionOf(Seed seed, std::size_t draw) {
    return static_cast<double>(mixBits(seed.value + draw * 0x9E3779B97F4A7C15U) >> 11U) * 0x1p-53;
}

class Palette {
public:
    /// Leaves everything as it is.
    Palette() = default;
    Palette(const rules::StyleRule& style, Seed seed) : style_(&style), seed_(seed), random_(seed, "palette") {}

    /// What stands for a plain ground or feature: the same every time, unless the style picks anew for each.
    Ground operator()(Ground plain) { return style_ != nullptr ? swapped(style_->grounds, plain) : plain; }
    Feature operator()(Feature plain) { return style_ != nullptr ? swapped(style_->features, plain) : plain; }

private:
    template <class Number>
    Number swapped(const std::vector<rules::Swap<Number>>& swaps, Number plain) {
        const auto number = static_cast<std::size_t>(plain);
        if (number >= swaps.size() || swaps[number].choice.empty()) {
            return plain;
        }
        const std::size_t draw = 2 * number + (std::is_same_v<Number, Ground> ? 1 : 0);
        return swaps[number].choice.pick(swaps[number].each ? random_.fraction() : fractionOf(seed_, draw));
    }

    const rules::StyleRule* style_ = nullptr;
    Seed seed_;
    Random random_;
};

} // namespace lw::battle
