/// The people, captives and work in the rooms of a base.
#pragma once

#include "campaign/views/inventory.hpp"
#include "ui/kit/paint/geometry.hpp"

namespace lw::ui {

class Ui;

/// Hands out a base's people and captives to its rooms, as those are painted one by one.
class BaseLife {
public:
    /// `seconds` is the clock by which they move.
    BaseLife(const campaign::BaseInventory& base, float seconds);

    /// `room` is where the picture of the facility lies.
    void paint(Ui& ui, Rect room, const campaign::FacilityView& facility);

private:
    struct Shift {
        int working = 0;
        int idle = 0;
    };

    void paintStaff(Ui& ui, Rect room, rules::Staff staff, int benches);
    void paintCaptives(Ui& ui, Rect room, int cells);

    float seconds_;
    int rooms_ = 0; ///< That have been painted.
    PerEnum<rules::Staff, Shift> staff_;
    int soldiers_ = 0;
    int wounded_ = 0;
    bool hasInfirmary_ = false;
    bool hasRange_ = false;
    std::vector<Ref<rules::UnitRule>> captives_;
};

} // namespace lw::ui
