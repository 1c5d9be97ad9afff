#include "ui/globe/camera.hpp"

namespace lw::ui {
namespace {

/// Covers `share` of the way to the goal, and all of it once within `nearEnough`. False if it was there already.
template <class Number>
bool ease(Number& value, Number goal, double share, double nearEnough) {
    if (value == goal) {
        return false;
    }
    const bool near = std::abs(goal - value) < static_cast<Number>(nearEnough);
    value = near ? goal : value + (goal - value) * static_cast<Number>(share);
    return true;
}

} // namespace

Projection Camera::projection() const {
    return Projection::of(facing_, frame_.centre(), std::max(1.0F, std::min(frame_.w, frame_.h) * 0.47F * zoom_));
}

void Camera::setFrame(Rect frame) {
    frameGoal_ = frame;
    if (frame_.empty()) {
        frame_ = frame;
    }
}

void Camera::turn(Point by) {
    const auto radius = static_cast<double>(projection().radius);
    const double ring = std::max(0.3, std::cos(toRadians(facing_.latitude)));
    facing_.latitude =
        std::clamp(facing_.latitude + fromRadians(static_cast<double>(by.y) / radius), Degrees{-90}, Degrees{90});
    facing_.longitude -= fromRadians(static_cast<double>(by.x) / radius / ring);
    facing_.longitude.value = std::remainder(facing_.longitude.value, 360);
}

void Camera::drag(Point by) {
    goal_.reset();
    anchor_.reset();
    turn(by);
}

void Camera::zoomBy(float factor, Point pointer) {
    zoomTo(zoomGoal_ * factor);
    if (const auto place = projection().placeAt(pointer)) {
        goal_.reset();
        anchor_ = ZoomAnchor{*place, pointer};
    }
}

void Camera::zoomTo(float zoom) {
    zoomGoal_ = std::clamp(zoom, farthest, closest);
    anchor_.reset();
}

void Camera::glideTo(earth::Position place) {
    goal_ = place.latLon();
    // The short way round, across the date line if need be.
    goal_->longitude = facing_.longitude + Degrees{std::remainder((goal_->longitude - facing_.longitude).value, 360)};
    anchor_.reset();
}

void Camera::jumpTo(earth::LatLon place) {
    facing_ = place;
    zoom_ = zoomGoal_;
    frame_ = frameGoal_;
    goal_.reset();
    anchor_.reset();
}

bool Camera::advance(Duration elapsed) {
    const double share = 1 - std::exp(-inSeconds(elapsed) / 0.11);
    bool moving = false;
    for (const auto side : {&Rect::x, &Rect::y, &Rect::w, &Rect::h}) {
        moving = ease(frame_.*side, frameGoal_.*side, share, 0.5) || moving;
    }
    if (goal_) {
        moving = ease(facing_.latitude.value, goal_->latitude.value, share, 0.02) || moving;
        moving = ease(facing_.longitude.value, goal_->longitude.value, share, 0.02) || moving;
    }
    if (!ease(zoom_, zoomGoal_, share, 0.002)) {
        return moving;
    }
    // A turn moves the middle of the disc exactly and the rest only roughly, so it takes a few to fix the anchor.
    for (int tries = 0; anchor_ && tries < 4; ++tries) {
        const Projection view = projection();
        const Vec3f pinned = view.toView(anchor_->place);
        const Point slip = anchor_->point - view.toScreen(pinned);
        if (pinned.z > 0.35F && view.placeAt(anchor_->point)) {
            turn(slip);
        }
    }
    return true;
}

} // namespace lw::ui
