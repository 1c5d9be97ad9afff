/// Bricks, boards, tiles and the rest, worked out for any point, so that they are sharp at any zoom.
#pragma once

#include "rules/battle/terrain_art.hpp"
#include "ui/kit/paint/geometry.hpp"

namespace lw::ui::battlefield {

struct Texel {
    float light = 1;
    float joint = 0; ///< The share of the joints' colour.
    float mark = 0;  ///< The share of the trim.
};

/// `at` is in metres, along a surface and up it. Detail that is finer than `pixelM` fades away.
Texel texelOf(rules::Pattern pattern, Point at, float pixelM);

/// How much of a pixel is covered by a line whose middle is `awayM` from it.
constexpr float lineCover(float awayM, float widthM, float pixelM) {
    return std::clamp((widthM / 2 - awayM) / pixelM + 0.5F, 0.0F, std::min(1.0F, widthM / pixelM));
}

/// Rounds down, on both sides of zero, much faster than `std::floor` does on a plain x86.
constexpr int wholeBelow(float value) {
    const int whole = static_cast<int>(value);
    return whole - (value < static_cast<float>(whole) ? 1 : 0);
}

constexpr float fractionalPart(float value) {
    return value - static_cast<float>(wholeBelow(value));
}

/// How far `value` is from the nearest multiple of `period`.
inline float offMultiple(float value, float period) {
    return std::abs(fractionalPart(value / period + 0.5F) - 0.5F) * period;
}

} // namespace lw::ui::battlefield
