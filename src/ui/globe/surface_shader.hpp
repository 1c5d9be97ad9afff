/// The colour of each pixel of the Earth's disc and its halo.
#pragma once

#include "ui/globe/projection.hpp"
#include "ui/kit/paint/image.hpp"

#include <array>

namespace lw::ui {

/// `Plain` works out every pixel in full, on one thread of any processor. `Fast` uses every core, AVX2 where there is
/// any, and short cuts that cannot be seen. `Rough` also takes those that cannot be seen while the view moves.
enum class PaintPath : std::uint8_t { Plain, Fast, Rough };

struct RadarCircle {
    Vec3f centre;
    float cosine = 1;
    float pixelsPerCosine = 0;
};

/// What every row of one picture shares. Directions are in view space.
struct ShadingInputs {
    const Image& texels;
    Projection view;
    Vec3f sun;
    Vec3f glint;
    PaintPath path{};
    std::vector<RadarCircle> radars;
    const Mask* countries = nullptr;               ///< Null unless there are tints.
    std::array<std::array<Pixel, 256>, 2> tints{}; ///< By country, on a stripe and off it. The top byte is strength.
    std::array<std::uint8_t, 256> regions{};       ///< By country.
};

void shadeEarth(Image& target, const ShadingInputs& inputs);

} // namespace lw::ui
