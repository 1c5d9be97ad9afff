/// Arithmetic on colours and on whole rows of pixels.
#pragma once

#include "ui/kit/paint/colour.hpp"

#include <span>

namespace lw::ui::battlefield {

/// Brighter above 1 and darker below.
constexpr Colour lit(Colour colour, float light) {
    const auto weight = static_cast<std::uint32_t>(static_cast<int>(std::max(light, 0.0F) * 256));
    const auto channel = [&](std::uint32_t shift) {
        return std::min((((colour.rgb >> shift) & 0xFFU) * weight) >> 8U, 0xFFU) << shift;
    };
    return {channel(16) | channel(8) | channel(0), colour.opacity};
}

/// Rotates the hue: 120 degrees turns red into green. Greys stay as they are.
constexpr Colour hueTurned(Colour colour, float degrees) {
    const auto third = [](Colour from) { return Colour{(from.rgb >> 8U) | ((from.rgb & 0xFFU) << 16U), from.opacity}; };
    const int thirds = static_cast<int>(degrees / 120);
    for (int i = 0; i < thirds; ++i) {
        colour = third(colour);
    }
    return colour.mixed(third(colour), degrees / 120 - static_cast<float>(thirds));
}

/// The light that leaves a pixel as it is. White doubles it.
inline constexpr Pixel plainLight = 0x808080;

/// Multiplies a row by a light that lies `weight` of 256 of the way from one row of lights to another.
void lightRow(std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight);

/// Fills a row by reading between the pixels of `source`, from `first` on in steps of `step`. Beyond an end, its pixel
/// repeats.
void stretchRow(std::span<Pixel> row, std::span<const Pixel> source, float first, float step);

/// The same, and quicker where each pixel of `source` is spread over many.
void spreadRow(std::span<Pixel> row, std::span<const Pixel> source, float first, float step);

/// Blends two rows too, and roughens the result with a grain that depends on where its first pixel lies.
void grainRow(std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight, int x, int y);

} // namespace lw::ui::battlefield
