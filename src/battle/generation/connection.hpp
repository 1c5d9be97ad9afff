/// Makes sure that nobody can stand where others cannot come.
#pragma once

#include "battle/field/field.hpp"

#include <span>

namespace lw::battle {

/// Afterwards there is a way to and from `hub` for every walkable cell, and each of `places` is walkable. Ways are cut
/// to them through anything, and to other cut-off ground only through a little that is no wall. What is still cut off
/// is marked as out of reach, and rooms that are wholly so are struck from the list.
void connect(Field& field, Spot hub, std::span<const Spot> places);

} // namespace lw::battle
