/// What is on its way to a base.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/management/management.hpp"

namespace lw::ui {

/// Takes a panel from the bottom of `area`, if anything is on its way to the open base.
void takeDeliveries(Ui& ui, Rect& area, const Management& management, Scroller& scroller);

Icon pictureOf(const campaign::DeliveryView& delivery);

/// "Rifle ×4".
Text cargoOf(const campaign::DeliveryView& delivery);

} // namespace lw::ui
