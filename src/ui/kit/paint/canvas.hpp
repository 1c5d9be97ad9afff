/// Paints anti-aliased shapes into an Image, in layout units. The game paints every pixel itself: without a GPU that
/// is several times quicker than SDL's renderers, and the picture is the same on every machine.
#pragma once

#include "ui/kit/paint/geometry.hpp"
#include "ui/kit/paint/image.hpp"

#include <span>

namespace lw::ui {

/// Whole pixels: left and top are inside, right and bottom are not.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    PixelBox within(PixelBox other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
};

class Canvas {
public:
    /// `scale` is pixels to the layout unit.
    Canvas(Image& target, float scale);

    float scale() const { return scale_; }
    Rect area() const;

    /// Nothing is painted outside the clip.
    Rect clip() const { return clip_; }
    void setClip(Rect clip);

    /// A copy that paints only these rows of pixels, until its clip is set. Such copies can paint at the same time.
    Canvas onlyRows(int top, int bottom) const;

    /// False on a pass that only handles input. Every call then does nothing, and costly pictures need not be made.
    bool isPainting() const { return painting_; }
    void setPainting(bool painting);

    /// Rectangles snap to whole pixels, so that their edges are crisp. An outline lies inside its rectangle.
    void fill(Rect area, Colour colour, float radius = 0);
    void outline(Rect area, Colour colour, float radius = 0, float width = 1);
    void shadow(Rect area, float radius);

    void disc(Point centre, float radius, Colour colour);
    void ring(Point centre, float radius, Colour colour, float width = 1);
    void line(Point from, Point to, Colour colour, float width = 1);
    void polyline(std::span<const Point> points, Colour colour, float width = 1);
    void dashed(std::span<const Point> points, Colour colour, float width = 1, float dash = 6);

    /// Any shape whose outline does not cross itself.
    void polygon(std::span<const Point> points, Colour colour);

    /// These two map pixel to pixel, whatever the scale.
    void stamp(const Mask& mask, Point corner, Colour colour);
    void copy(const Image& image, Point corner);

    /// For code that paints pixels itself, which must stay inside `writable`.
    Image& target() { return *target_; }
    PixelBox writable() const { return writable_; }
    PixelBox toPixels(Rect area) const;

private:
    void plot(int x, int y, Colour colour, float coverage);
    void run(int left, int right, int y, Colour colour);
    void roundedBand(PixelBox box, float radius, float thickness, Colour colour);
    void annulus(Point centre, float inner, float outer, Colour colour);
    PixelBox placed(Point corner, int width, int height) const;

    Image* target_;
    float scale_;
    Rect clip_;
    PixelBox writable_;
    bool painting_ = true;
};

/// Narrows a canvas's clip for as long as it lives.
class ClipScope {
public:
    ClipScope(Canvas& canvas, Rect area) : canvas_(canvas), before_(canvas.clip()) {
        canvas.setClip(area.within(before_));
    }
    ClipScope(const ClipScope&) = delete;
    ClipScope& operator=(const ClipScope&) = delete;
    ~ClipScope() { canvas_.setClip(before_); }

private:
    Canvas& canvas_;
    Rect before_;
};

} // namespace lw::ui
