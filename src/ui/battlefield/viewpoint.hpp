/// Which part of the field is in view. It glides to wherever it is sent, and comes to rest on a step of the zoom.
#pragma once

#include "core/time.hpp"
#include "ui/battlefield/art/field_projection.hpp"

namespace lw::ui::battlefield {

class Viewpoint {
public:
    /// Sets the part of the window that it fills, the pixels per layout unit, and the side of the field.
    void fill(Rect area, float pixelsPerUnit, int fieldSideM);

    /// In layout units. Its origin falls on a whole pixel.
    FieldProjection projection() const;
    FieldProjection pixelProjection() const;
    float restingPixelsPerMetre() const;

    void drag(Point units);

    /// Whole steps in, or out if negative. What is under `anchor` stays there.
    void zoom(int steps, Point anchor);

    void lookAt(Point metres);

    void showWholeField();

    /// Heads for the closest view that holds `areaM`, but zooms out no further than where the field fills the window.
    /// A somewhat wider view is kept as it is, so that the zoom does not keep changing.
    void frame(Rect areaM);

    /// Returns whether it is still on its way.
    bool glide(Duration elapsed);
    void arrive();

private:
    Point clamped(Point centreM, float overshoot) const;
    float stepToFit(Rect areaM) const;
    float farthestStep() const;

    Rect area_;
    Rect wholeFieldM_;
    float pixelsPerUnit_ = 1;
    Point centreM_;
    Point goalM_;
    float step_ = 0;
    float goalStep_ = 0;
    Point anchor_; ///< Of the player's last zoom, from the middle of the area.
    bool movedByPlayer_ = false;
};

} // namespace lw::ui::battlefield
