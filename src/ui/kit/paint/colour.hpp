/// Colours, and the pixels into which they are blended.
#pragma once

#include <algorithm>
#include <cstdint>

namespace lw::ui {

/// 0x00RRGGBB.
using Pixel = std::uint32_t;

/// `weight` runs from 0, all `under`, to 256, all `over`. Red and blue share one multiplication.
constexpr Pixel blend(Pixel under, Pixel over, std::uint32_t weight) {
    const std::uint32_t rest = 256 - weight;
    const Pixel redAndBlue = ((over & 0xFF00FFU) * weight + (under & 0xFF00FFU) * rest) & 0xFF00FF00U;
    const Pixel green = ((over & 0xFF00U) * weight + (under & 0xFF00U) * rest) & 0xFF0000U;
    return (redAndBlue | green) >> 8U;
}

/// An opacity from 0 to 1 as a weight for `blend`.
constexpr std::uint32_t weightOf(float opacity) {
    return static_cast<std::uint32_t>(static_cast<int>(std::clamp(opacity, 0.0F, 1.0F) * 256));
}

struct Colour {
    Pixel rgb = 0;
    float opacity = 1;

    constexpr Colour faded(float factor) const { return {rgb, opacity * factor}; }
    constexpr Colour mixed(Colour other, float share) const {
        return {blend(rgb, other.rgb, weightOf(share)), opacity + (other.opacity - opacity) * share};
    }
};

} // namespace lw::ui
