/// An aircraft's fuel, hull and ammunition, two gauges to a line.
#pragma once

#include "campaign/player_view.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

void takeAircraftGauges(Ui& ui, Rect& area, const campaign::AircraftView& aircraft);
float aircraftGaugesHeight(const campaign::AircraftView& aircraft);

/// Green, then amber, then red as something runs out.
Colour colourOfShare(double share);

} // namespace lw::ui
