/// Paints what moves over the terrain, from a few shapes that are given in metres, so that it is sharp at any zoom.
#pragma once

#include "ui/battlefield/art/relief.hpp"
#include "ui/kit/paint/canvas.hpp"

#include <array>

namespace lw::ui::battlefield {

class Brush {
public:
    /// `projection` is from metres to pixels.
    Brush(Image& target, PixelBox clip, FieldProjection projection);

    /// As `Canvas::onlyRows`.
    Brush onlyRows(int top, int bottom) const;

    /// A brush for one figure, which measures from its feet.
    Brush standingAt(Point3 feet) const;

    /// A brush that paints only `hiddenShare` as strongly wherever the terrain is higher than `heightM`. For a figure's
    /// brush, that height rises up the figure.
    Brush behind(const Relief& relief, float heightM, float hiddenShare) const;
    bool hides(Point3 point) const;

    float pixelsPerMetre() const { return projection_.perMetre; }

    /// The ground under the part of the picture that can be painted.
    Rect groundM() const;

    /// A rod with round ends, lit by the sun.
    void limb(Point3 from, Point3 to, float radiusM, Colour colour);
    void ball(Point3 centre, float radiusM, Colour colour) { limb(centre, centre, radiusM, colour); }

    /// A limb in one flat colour.
    void rod(Point3 from, Point3 to, float radiusM, Colour colour);
    /// A flat shape with four corners, none of them turned inwards.
    void quad(const std::array<Point3, 4>& corners, Colour colour);

    /// What lies between two small circles.
    void band(Point3 centre, float innerM, float outerM, Colour colour);

    /// A disc that fades from its middle to its rim.
    void haze(Point3 centre, float radiusM, Colour colour);

    /// A lumpy cloud with a soft edge, lit like a ball. Each `shape` gives other lumps.
    void billow(Point3 centre, float radiusM, Colour colour, float shape);

    // These are quick however large they are, and the terrain never hides them.

    void stroke(Point3 from, Point3 to, float widthM, Colour colour);
    void disc(Point3 centre, float radiusM, Colour colour);
    void ring(Point3 centre, float radiusM, float widthM, Colour colour);

private:
    template <class Shader>
    void forPixels(PixelBox box, const Shader& colourAt);

    /// `colourAt` is given how far the pixel is from the rod's axis, in radii.
    template <class Shader>
    void forRod(Point3 from, Point3 to, float radiusM, const Shader& colourAt);

    /// The greatest height of the relief that hides nothing on a row of pixels.
    int clearanceAt(int y) const;
    PixelBox boxAround(Point from, Point to, float margin) const;

    Canvas canvas_;
    FieldProjection projection_;
    bool standing_ = false;
    const Relief* relief_ = nullptr;
    float clearanceM_ = 0;
    float hiddenShare_ = 1;
};

} // namespace lw::ui::battlefield
