/// Where each craft belongs in a dogfight's picture, and the marks that show distances and the reach of weapons.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/paint/geometry.hpp"

namespace lw::ui {

class Ui;

/// Whether it is in the air, and near enough to be turned on.
bool isNearFight(const campaign::ContactView& contact, earth::Position fight);

struct DogfightRanges {
    Rect area;

    Point ufo() const;
    Point escort(int number) const;
    Point fighter(Km gap, std::size_t lane, std::size_t lanes) const;

    /// Along the foot, with the reach of the UFO's weapons in red. `contact` may be null.
    void paintScale(Ui& ui, const campaign::ContactView* contact, const campaign::PlayerView& view) const;

    /// The chosen one gets a line for the reach of each weapon that is still loaded.
    void markFighter(Ui& ui, const campaign::AircraftView& aircraft, Point at, bool chosen, bool named) const;

private:
    float unitsPerKm() const;
    float xAt(Km gap) const;
};

} // namespace lw::ui
