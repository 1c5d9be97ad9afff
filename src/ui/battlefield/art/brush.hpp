/// Paints solid things, given in metres and lit from the north-west. Everything on the field is built from these few
/// shapes, so it is sharp at any zoom, and the code that paints a thing also paints its shadow.
#pragma once

#include "ui/battlefield/art/lens.hpp"
#include "ui/kit/paint/canvas.hpp"

#include <initializer_list>

namespace lw::ui::battlefield {

class Brush {
public:
    /// The lens gives pixels.
    Brush(Image& target, PixelBox clip, Lens lens);

    /// A brush on the same part of another image, which paints each shape flat where its shadow falls.
    Brush castingOn(Image& shadows, Colour shade) const;
    bool castsShadows() const { return shade_.opacity > 0; }

    float pixelsPerMetre() const { return lens_.perMetre; }

    /// The ground under the part of the picture that can be painted.
    Rect groundM() const;

    /// A rod with round ends.
    void limb(Spot from, Spot to, float radiusM, Colour colour);
    void ball(Spot centre, float radiusM, Colour colour) { limb(centre, centre, radiusM, colour); }

    /// A ragged, dappled ball.
    void leaves(Spot centre, float radiusM, Colour colour);

    /// Square to the compass.
    void block(Rect footprintM, float heightM, Colour top, Colour side);

    void face(std::span<const Spot> corners, Colour colour);
    void face(std::initializer_list<Spot> corners, Colour colour) { face(std::span(corners), colour); }

    // The rest have no body, and cast no shadow.

    void patch(Rect areaM, Colour colour, float heightM = 0);
    void stroke(Spot from, Spot to, float widthM, Colour colour);
    void disc(Spot centre, float radiusM, Colour colour);
    void ring(Spot centre, float radiusM, float widthM, Colour colour);

    /// Thickest in the middle, and gone at the rim.
    void haze(Spot centre, float radiusM, Colour colour);

    /// A lumpy cloud with a soft edge, lit like a ball. Each `shape` gives other lumps.
    void billow(Spot centre, float radiusM, Colour colour, float shape);

    /// Paints each pixel of a level area in the colour that `colourAt` gives for its place in metres.
    template <class Shader>
    void shade(Rect areaM, float heightM, const Shader& colourAt) {
        const Lens level{lens_(Spot{0, 0, heightM}), lens_.perMetre};
        const PixelBox box = canvas_.toPixels(placed(areaM, heightM)).within(canvas_.writable());
        forPixels(box, [&](Point pixel) { return inked(colourAt(level.metresAt(pixel))); });
    }

private:
    template <class Shader>
    void forPixels(PixelBox box, const Shader& colourAt) {
        for (int y = box.top; y < box.bottom; ++y) {
            Pixel* row = canvas_.target().row(y);
            for (int x = box.left; x < box.right; ++x) {
                const Colour colour = colourAt(Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
                row[x] = blend(row[x], colour.rgb, weightOf(colour.opacity));
            }
        }
    }

    Rect placed(Rect areaM, float heightM) const;
    PixelBox boxAround(Point from, Point to, float margin) const;
    Colour inked(Colour colour) const { return castsShadows() ? Colour{shade_.rgb, colour.opacity} : colour; }

    Canvas canvas_;
    Lens lens_;
    Colour shade_{0, 0};
};

/// How brightly the sun lights a slope that falls by `fall` for each metre east and south. Level ground gets 1.
constexpr float sunOn(Point fall) {
    return 1 - 0.34F * fall.x - 0.3F * fall.y;
}

} // namespace lw::ui::battlefield
