/// Which part of the field is in view. It glides to wherever it is sent, and comes to rest on a step of the zoom.
#pragma once

#include "core/time.hpp"
#include "ui/battlefield/art/lens.hpp"

namespace lw::ui::battlefield {

class Viewpoint {
public:
    /// The part of the window that it fills, and the pixels to its unit.
    void fill(Rect area, float pixelsPerUnit);

    /// In layout units. Its origin falls on a whole pixel.
    Lens lens() const;
    Lens pixelLens() const;
    float restingPixelsPerMetre() const;

    void drag(Point units);

    /// Whole steps in, or out if negative. What is under `anchor` stays there.
    void zoom(int steps, Point anchor);

    void lookAt(Point metres);

    void showWholeField();

    /// Makes for the closest view that holds `areaM`, but no farther than where the field fills the window. It puts
    /// up with a looser view, so as not to fidget.
    void frame(Rect areaM);

    /// Returns whether it is still on its way.
    bool glide(Duration elapsed);
    void arrive();

private:
    Point held(Point centreM, float slack) const;
    float stepToFit(Rect areaM) const;
    float farthestStep() const;

    Rect area_;
    float pixelsPerUnit_ = 1;
    Point centreM_;
    Point goalM_;
    float step_ = 0;
    float goalStep_ = 0;
    Point anchor_; ///< Of the player's last zoom, from the middle of the area.
    bool byHand_ = false;
};

} // namespace lw::ui::battlefield
