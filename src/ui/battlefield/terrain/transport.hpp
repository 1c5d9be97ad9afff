/// The squad's transport: a tilt-rotor, with its ramp down.
#pragma once

#include "battle/field/field.hpp"
#include "ui/battlefield/art/brush.hpp"

namespace lw::ui::battlefield {

void paintTransport(Brush& brush, const battle::Landmark& landmark);

} // namespace lw::ui::battlefield
