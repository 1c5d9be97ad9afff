#include "ui/battlefield/viewpoint.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr float unitsPerMetreAtStepZero = 10;
constexpr float zoomPerStep = 1.25F;
constexpr float closestStep = 8;
constexpr float closestFramedStep = 4;

/// How far past the field's edge the player may drag, in layout units, to bring the edge out from under a card.
constexpr float dragOvershoot = 130;

float unitsPerMetreAt(float step) {
    return unitsPerMetreAtStepZero * std::pow(zoomPerStep, step);
}

} // namespace

void Viewpoint::fill(Rect area, float pixelsPerUnit, int fieldSideM) {
    wholeFieldM_ = {0, 0, static_cast<float>(fieldSideM), static_cast<float>(fieldSideM)};
    area_ = area;
    pixelsPerUnit_ = pixelsPerUnit;
    centreM_ = clamped(centreM_, dragOvershoot);
}

FieldProjection Viewpoint::pixelProjection() const {
    const Point origin = (area_.centre() - centreM_ * unitsPerMetreAt(step_)) * pixelsPerUnit_;
    return {{std::round(origin.x), std::round(origin.y)}, unitsPerMetreAt(step_) * pixelsPerUnit_};
}

FieldProjection Viewpoint::projection() const {
    return pixelProjection().scaled(1 / pixelsPerUnit_);
}

float Viewpoint::restingPixelsPerMetre() const {
    return unitsPerMetreAt(goalStep_) * pixelsPerUnit_;
}

Point Viewpoint::clamped(Point centreM, float overshoot) const {
    const auto along = [&](float metres, float units) {
        const float half = std::min((units / 2 - overshoot) / unitsPerMetreAt(step_), wholeFieldM_.w / 2);
        return std::clamp(metres, half, wholeFieldM_.w - half);
    };
    return {along(centreM.x, area_.w), along(centreM.y, area_.h)};
}

float Viewpoint::stepToFit(Rect areaM) const {
    return std::log(std::min(area_.w / areaM.w, area_.h / areaM.h) / unitsPerMetreAtStepZero) / std::log(zoomPerStep);
}

float Viewpoint::farthestStep() const {
    return std::min(std::floor(stepToFit(wholeFieldM_)), closestFramedStep);
}

void Viewpoint::drag(Point units) {
    movedByPlayer_ = true;
    goalM_ = centreM_ = clamped(centreM_ - units * (1 / unitsPerMetreAt(step_)), dragOvershoot);
}

void Viewpoint::zoom(int steps, Point anchor) {
    goalStep_ = std::clamp(goalStep_ + static_cast<float>(steps), farthestStep(), closestStep);
    anchor_ = anchor - area_.centre();
    movedByPlayer_ = true;
}

void Viewpoint::lookAt(Point metres) {
    goalM_ = metres;
}

void Viewpoint::showWholeField() {
    goalStep_ = farthestStep();
    goalM_ = wholeFieldM_.centre();
    movedByPlayer_ = false;
}

void Viewpoint::frame(Rect areaM) {
    constexpr float tolerance = 2.2F;
    const float filling = std::min(std::ceil(stepToFit({0, 0, wholeFieldM_.w, 1}) - 0.15F), closestFramedStep);
    const float fit = std::max(stepToFit(areaM), filling);
    if (fit < goalStep_ || fit > goalStep_ + tolerance || goalStep_ < filling || goalStep_ > closestFramedStep) {
        goalStep_ = std::clamp(std::floor(fit - 0.3F), filling, closestFramedStep);
    }
    goalM_ = areaM.centre();
    movedByPlayer_ = false;
}

bool Viewpoint::glide(Duration elapsed) {
    const auto shareOf = [&](Duration lag) {
        return 1 - static_cast<float>(std::exp(-inSeconds(elapsed) / inSeconds(lag)));
    };
    const float before = unitsPerMetreAt(step_);
    step_ += (goalStep_ - step_) * shareOf(movedByPlayer_ ? 60ms : 300ms);
    step_ = std::abs(goalStep_ - step_) < 0.02F ? goalStep_ : step_;
    if (movedByPlayer_) {
        const Point shift = anchor_ * (1 / before - 1 / unitsPerMetreAt(step_));
        centreM_ = centreM_ + shift;
        goalM_ = clamped(goalM_ + shift, dragOvershoot);
    }
    const Point goal = clamped(goalM_, movedByPlayer_ ? dragOvershoot : 0);
    centreM_ = clamped(centreM_ + (goal - centreM_) * shareOf(500ms), dragOvershoot);
    return step_ != goalStep_ || length(goal - centreM_) * unitsPerMetreAt(step_) > 1;
}

void Viewpoint::arrive() {
    step_ = goalStep_;
    centreM_ = clamped(goalM_, movedByPlayer_ ? dragOvershoot : 0);
}

} // namespace lw::ui::battlefield
