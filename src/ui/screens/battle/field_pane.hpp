/// The field as a control: panning, zooming and following the squad, choosing levels, selecting, pointing out where an
/// order is meant for, and dragging the marks of the plan.
#pragma once

#include "ui/battlefield/battlefield.hpp"
#include "ui/kit/input/wheel_steps.hpp"
#include "ui/screens/battle/battle_context.hpp"
#include "ui/screens/battle/level_control.hpp"

#include <memory>

namespace lw::ui::battlefield {

class FieldPane {
public:
    /// With `whole`, following means showing all of the field rather than the action.
    void show(const BattleContext& context, Rect area, bool whole);

    /// The switches of the view, in the top right corner of `area`. Returns the part that they cover.
    Rect showSwitches(const BattleContext& context, Rect area);

    void lookAt(Spot place);
    /// For when the field is another, or its landmarks have moved.
    void repaint() { picture_ = std::make_unique<Battlefield>(); }
    FieldProjection projection() const { return viewpoint_.projection(); }

private:
    void steer(const BattleContext& context, Rect area, const Touch& touch);
    PointerTarget pointedAt(const BattleContext& context) const;
    void answerClicks(const BattleContext& context, const Touch& touch);
    void selectInBox(const BattleContext& context, const Touch& touch);
    void showHandle(const BattleContext& context, Aim aim, Text name, Spot place, Colour colour);
    void showTargets(const BattleContext& context, Aim aim) const;
    void showAim(const BattleContext& context, Aim aim) const;
    void showWhoIsThere(const BattleContext& context) const;

    std::unique_ptr<Battlefield> picture_ = std::make_unique<Battlefield>();
    Viewpoint viewpoint_;
    LevelControl levels_;
    bool following_ = true;
    bool opened_ = false;
    bool handleHeld_ = false;
    Point crosshair_; ///< From the middle of the pane.
    WheelSteps wheel_;
    std::optional<Point> boxStart_; ///< While Shift and a drag select soldiers.
};

} // namespace lw::ui::battlefield
