/// Where the globe is seen from, and how that glides from one view to another.
#pragma once

#include "core/time.hpp"
#include "ui/globe/projection.hpp"

namespace lw::ui {

class Camera {
public:
    /// At a zoom of 1 the whole globe fits its frame.
    static constexpr float farthest = 0.8F;
    static constexpr float closest = 9;

    Projection projection() const;
    earth::LatLon facing() const { return facing_; }
    float zoom() const { return zoom_; }

    /// The part of the screen in whose middle the globe sits. The first is taken at once, and later ones by gliding.
    void setFrame(Rect frame);

    /// Moves the ground by as much as the pointer moved.
    void drag(Point by);

    /// Keeps the place under `pointer` where it is.
    void zoomBy(float factor, Point pointer);
    void zoomStep(int steps) { zoomTo(zoomGoal_ * std::pow(1.4F, static_cast<float>(steps))); }
    void zoomTo(float zoom);

    void glideTo(earth::Position place);

    /// Also ends every glide.
    void jumpTo(earth::LatLon place);

    /// False once it has come to rest.
    bool advance(Duration elapsed);

private:
    struct ZoomAnchor {
        earth::Position place;
        Point point;
    };

    void turn(Point by);

    earth::LatLon facing_{{25}, {10}};
    std::optional<earth::LatLon> goal_;
    std::optional<ZoomAnchor> anchor_;
    float zoom_ = 1;
    float zoomGoal_ = 1;
    Rect frame_;
    Rect frameGoal_;
};

} // namespace lw::ui
