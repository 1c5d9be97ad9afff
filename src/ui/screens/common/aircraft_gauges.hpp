/// An aircraft's fuel, hull and ammunition, two gauges to a line.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

/// The least shares that count as fair and as good.
inline constexpr double fairShare = 0.25;
inline constexpr double goodShare = 0.55;

/// All the mounts of one kind of weapon, together.
struct Magazine {
    Ref<rules::AirWeapon> weapon;
    int rounds = 0;
    int capacity = 0;
};

std::vector<Magazine> magazinesOf(const campaign::AircraftView& aircraft);

/// True when one is clicked.
bool takeAircraftGauges(Ui& ui, Rect& area, const campaign::AircraftView& aircraft);
float aircraftGaugesHeight(const campaign::AircraftView& aircraft);

/// Green, then amber, then red as something runs out.
Colour colourOfShare(double share);

} // namespace lw::ui
