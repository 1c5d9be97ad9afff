/// The picture of a base's grid: its rock, its facilities, and the walls across which one helps another.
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
std::string cellName(rules::GridCell cell);

/// The facility that covers a cell, or null.
const campaign::FacilityView* facilityAt(const campaign::BaseInventory& base, rules::GridCell cell);

/// All that a facility would gain from its neighbours there, and give to them.
double boostOfBuilding(const campaign::BaseInventory& base, const rules::PlacedFacility& site);

class BasePlan {
public:
    /// The largest grid that fits in the middle of `area`.
    BasePlan(Ui& ui, Rect area);

    /// Without its walls.
    Rect roomAt(rules::GridCell corner, int side = 1) const;

    void paint(const campaign::BaseInventory& base, const campaign::PlayerView& view) const;

    /// `standing` is what is said under a facility that is not yet open, and `inside` an aircraft that stands in it.
    void paintFacility(const rules::PlacedFacility& placed, std::string_view standing, Icon inside = {}) const;

private:
    void paintDoor(const campaign::BaseInventory& base, rules::GridCell cell, rules::GridCell next) const;

    Ui& ui_;
    Rect grid_;
};

} // namespace lw::ui
