/// A base as a cutaway: its rock, its lit rooms with all that is in them, and the walls that give an adjacency bonus.
#pragma once

#include "campaign/views/inventory.hpp"
#include "ui/kit/ui.hpp"
#include "ui/screens/centre/base_life.hpp"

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

/// The room that covers a cell is painted a second time, in this area.
struct CloseUp {
    rules::GridCell cell;
    Rect area;
};

class FloorPlan {
public:
    /// The largest grid that fits in the middle of `area`.
    FloorPlan(Ui& ui, Rect area);

    /// Without its walls.
    Rect roomAt(rules::GridCell corner, int side = 1) const;

    /// `seconds` is the clock by which its people move.
    void paint(const campaign::BaseInventory& base, const campaign::PlayerView& view, float seconds,
               std::optional<CloseUp> closeUp) const;

    /// A facility that could be built, with its price.
    void paintPreview(const rules::PlacedFacility& placed) const;

    /// How high a plan of this width is.
    static float heightFor(float width) { return width * 0.75F; }

private:
    void paintName(Rect room, const Text& name, Colour colour) const;
    void paintRoom(Rect room, const campaign::FacilityView& facility, const campaign::AircraftView* parked,
                   BaseLife& life) const;
    void paintDoor(const campaign::BaseInventory& base, rules::GridCell cell, rules::GridCell next) const;

    Ui& ui_;
    Rect grid_;
};

} // namespace lw::ui
