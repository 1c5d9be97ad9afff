/// Lays pictures, sprites and soft light over what a canvas holds.
#pragma once

#include "core/units.hpp"
#include "ui/kit/paint/canvas.hpp"

namespace lw::ui {

/// Mixes two rows, as `blend` does two pixels.
void blendRow(std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight);

/// Pixel to pixel, with rounded corners.
void paintPicture(Canvas& canvas, const Image& picture, PixelBox place, float radius, float opacity = 1);

/// Fills the canvas with a picture that is smoothly doubled in size some times. Its first pixel is the canvas's first,
/// and it must reach a pixel beyond the canvas's last.
void paintDoubled(Canvas& canvas, const Image& picture, int times);

struct SpriteLook {
    Degrees turn; ///< Clockwise.
    float size = 1;
    bool mirrored = false;
    Colour light{0xFFFFFF}; ///< Multiplies its colours and its opacity.
    int frame = 0;          ///< Of a strip of them, side by side.
    int frames = 1;
};

/// A picture with a clear background, such as `loadImage` gives. At size 1 it is pixel to pixel.
void paintSprite(Canvas& canvas, const Image& sprite, Point centre, const SpriteLook& look);

/// Solid in the middle, and clear at its edge.
void paintSoftDisc(Canvas& canvas, Point centre, float radius, Colour colour);

enum class Side : std::uint8_t { Left, Top, Bottom };

/// The colour at one side of `area`, fading smoothly to nothing at the other.
void paintFade(Canvas& canvas, Rect area, Side solid, Colour colour);

} // namespace lw::ui
