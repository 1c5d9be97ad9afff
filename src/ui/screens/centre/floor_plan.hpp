/// The picture of a base's grid: its empty cells, its facilities, and the walls that give an adjacency bonus.
#pragma once

#include "campaign/views/inventory.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

inline constexpr auto everyCell = [] {
    std::array<rules::GridCell, std::size_t{rules::baseSide} * rules::baseSide> cells{};
    int index = 0;
    for (rules::GridCell& cell : cells) {
        cell = {index % rules::baseSide, index / rules::baseSide};
        ++index;
    }
    return cells;
}();

/// "C4".
Text cellName(rules::GridCell cell);

/// The facility that covers a cell, or null.
const campaign::FacilityView* facilityAt(const campaign::BaseInventory& base, rules::GridCell cell);

/// The adjacency bonuses that a facility would receive there, plus those that it would give.
double boostOfBuilding(const campaign::BaseInventory& base, const rules::PlacedFacility& site);

class FloorPlan {
public:
    /// The largest grid that fits in the middle of `area`.
    FloorPlan(Ui& ui, Rect area);

    /// Without its walls.
    Rect roomAt(rules::GridCell corner, int side = 1) const;

    void paint(const campaign::BaseInventory& base, const campaign::PlayerView& view) const;

    /// A `status` is shown in place of the name of a facility that is not yet open. `inside` is a parked aircraft.
    void paintFacility(const rules::PlacedFacility& placed, const Text& status, Icon inside = {}) const;

private:
    void paintDoor(const campaign::BaseInventory& base, rules::GridCell cell, rules::GridCell next) const;

    Ui& ui_;
    Rect grid_;
};

} // namespace lw::ui
