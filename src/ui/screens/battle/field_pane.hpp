/// The field as a control: panning, zooming and following the squad, selecting, pointing out where an order is meant
/// for, and dragging the marks of the plan.
#pragma once

#include "ui/battlefield/battlefield.hpp"
#include "ui/kit/input/wheel_steps.hpp"
#include "ui/screens/battle/desk.hpp"

namespace lw::ui::battlefield {

class FieldPane {
public:
    /// With `whole`, following means showing all of the field rather than the action.
    void show(const Desk& desk, Rect area, bool whole);

    /// The switches of the view, in the top right corner of `area`. Returns the part that they cover.
    Rect showSwitches(const Desk& desk, Rect area);

    void lookAt(Vec2 place);
    Lens lens() const { return viewpoint_.lens(); }

private:
    void steer(const Desk& desk, Rect area, const Touch& touch);
    Pointed pointedAt(const Desk& desk) const;
    void answerClicks(const Desk& desk, const Touch& touch);
    void selectInBox(const Desk& desk, const Touch& touch);
    void showHandle(const Desk& desk, Aim aim, std::string name, Vec2 place, Colour colour);
    void showTargets(const Desk& desk, Aim aim) const;
    void showAim(const Desk& desk, Aim aim) const;
    void showWhoIsThere(const Desk& desk) const;

    Battlefield picture_;
    Viewpoint viewpoint_;
    bool following_ = true;
    bool opened_ = false;
    bool handleHeld_ = false;
    Point crosshair_; ///< From the middle of the pane.
    WheelSteps wheel_;
    std::optional<Point> boxStart_; ///< While Shift and a drag select soldiers.
};

} // namespace lw::ui::battlefield
