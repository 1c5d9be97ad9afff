/// Randomness for painting only. It depends only on where it is asked for, so a place looks the same whenever and in
/// whatever pieces it is painted, and the simulation's own streams are never touched.
#pragma once

#include "ui/kit/paint/geometry.hpp"

#include <cstdint>

namespace lw::ui {

constexpr std::uint32_t scramble(int x, int y) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    return bits ^ (bits >> 13U);
}

/// From 0 to 1.
constexpr float hashNoiseAt(int x, int y) {
    return static_cast<float>(static_cast<int>(scramble(x, y) >> 8U)) / (1 << 24);
}

/// Smoothstep: from 0 at `from` to 1 at `to`.
constexpr float ramp(float value, float from, float to) {
    const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

/// Smooth value noise from 0 to 1, with features about one unit wide.
constexpr float noiseAt(Point at) {
    // The shift makes the casts round down on both sides of zero.
    const Point shifted = at + Point{512, 512};
    const int x = static_cast<int>(shifted.x);
    const int y = static_cast<int>(shifted.y);
    const float across = ramp(shifted.x - static_cast<float>(x), 0, 1);
    const float top = hashNoiseAt(x, y) * (1 - across) + hashNoiseAt(x + 1, y) * across;
    const float bottom = hashNoiseAt(x, y + 1) * (1 - across) + hashNoiseAt(x + 1, y + 1) * across;
    return top + (bottom - top) * ramp(shifted.y - static_cast<float>(y), 0, 1);
}

} // namespace lw::ui
