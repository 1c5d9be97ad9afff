/// Paints solid things, given in metres and lit from the north-west. Everything on the field is built from these few
/// shapes, so it is sharp at any zoom, and the code that paints a thing also paints its shadow.
#pragma once

#include "ui/battlefield/art/field_projection.hpp"
#include "ui/battlefield/art/relief.hpp"
#include "ui/kit/paint/canvas.hpp"

#include <initializer_list>

namespace lw::ui::battlefield {

class Brush {
public:
    /// `projection` is from metres to pixels.
    Brush(Image& target, PixelBox clip, FieldProjection projection);

    /// A brush on the same part of another image, which paints each shape flat where its shadow falls.
    Brush castingOn(Image& shadows, Colour shade) const;
    bool castsShadows() const { return shade_.opacity > 0; }

    /// A brush for one figure, which measures from its feet and stands it upright.
    Brush uprightAt(Point3 feet) const;

    /// A brush that paints only `hiddenShare` as strongly wherever the terrain is higher than `heightM`. For an upright
    /// one, that height rises up the figure. Of its shapes, `stroke`, `disc` and `ring` are never hidden.
    Brush behind(const Relief& relief, float heightM, float hiddenShare) const;
    bool hides(Point3 point) const;

    float pixelsPerMetre() const { return projection_.perMetre; }

    /// The ground under the part of the picture that can be painted.
    Rect groundM() const;

    /// A rod with round ends.
    void limb(Point3 from, Point3 to, float radiusM, Colour colour);
    void ball(Point3 centre, float radiusM, Colour colour) { limb(centre, centre, radiusM, colour); }

    /// A ragged, dappled ball.
    void leaves(Point3 centre, float radiusM, Colour colour);

    /// A box whose sides face north, east, south and west.
    void block(Rect footprintM, float heightM, Colour top, Colour side);

    void face(std::span<const Point3> corners, Colour colour);
    void face(std::initializer_list<Point3> corners, Colour colour) { face(std::span(corners), colour); }

    // The shapes below are flat or see-through, and cast no shadow.

    /// A limb without shading.
    void rod(Point3 from, Point3 to, float radiusM, Colour colour);
    /// What lies between two circles. It suits small ones, and `ring` large.
    void band(Point3 centre, float innerM, float outerM, Colour colour);

    void patch(Rect areaM, Colour colour, float heightM = 0);
    void stroke(Point3 from, Point3 to, float widthM, Colour colour);
    void disc(Point3 centre, float radiusM, Colour colour);
    void ring(Point3 centre, float radiusM, float widthM, Colour colour);

    /// A disc that fades from its middle to its rim.
    void haze(Point3 centre, float radiusM, Colour colour);

    /// A lumpy cloud with a soft edge, lit like a ball. Each `shape` gives other lumps.
    void billow(Point3 centre, float radiusM, Colour colour, float shape);

    /// Paints each pixel of a level area in the colour that `colourAt` gives for its place in metres.
    template <class Shader>
    void shade(Rect areaM, float heightM, const Shader& colourAt) {
        const FieldProjection level{projection_(Point3{0, 0, heightM}), projection_.perMetre};
        const PixelBox box = canvas_.toPixels(placed(areaM, heightM)).within(canvas_.writable());
        forPixels(box, [&](Point pixel) { return inked(colourAt(level.metresAt(pixel))); });
    }

private:
    template <class Shader>
    void forPixels(PixelBox box, const Shader& colourAt) {
        for (int y = box.top; y < box.bottom; ++y) {
            Pixel* row = canvas_.target().row(y);
            const auto paintRow = [=](const auto& shareAt) {
                for (int x = box.left; x < box.right; ++x) {
                    const Colour colour = colourAt(Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
                    row[x] = blend(row[x], colour.rgb, weightOf(colour.opacity * shareAt(x)));
                }
            };
            if (relief_ == nullptr) {
                paintRow([](int /*x*/) { return 1.0F; });
            } else {
                paintRow([terrain = relief_->row(y), clear = clearanceAt(y), hidden = hiddenShare_](int x) {
                    return terrain[x].height > clear ? hidden : 1.0F;
                });
            }
        }
    }

    /// The greatest height of the relief that hides nothing on a row of pixels.
    int clearanceAt(int y) const;

    Rect placed(Rect areaM, float heightM) const;
    PixelBox boxAround(Point from, Point to, float margin) const;
    Colour inked(Colour colour) const { return castsShadows() ? Colour{shade_.rgb, colour.opacity} : colour; }

    Canvas canvas_;
    FieldProjection projection_;
    Colour shade_{0, 0};

    bool upright_ = false;
    const Relief* relief_ = nullptr;
    float clearanceM_ = 0;
    float hiddenShare_ = 1;
};

/// How brightly the sun lights a slope that falls by `fall` for each metre east and south. Level ground gets 1.
constexpr float sunOn(Point fall) {
    return 1 - 0.34F * fall.x - 0.3F * fall.y;
}

} // namespace lw::ui::battlefield
