/// Roofs for structures that come with one storey and none: a scenario's plain buildings, and those of old saves.
#pragma once

#include "battle/field/field.hpp"

namespace lw::battle {

/// Marks the built cells within a landmark as its own, and roofs those that are not in ruins.
void roofOver(Field& field, std::size_t landmark);

} // namespace lw::battle
