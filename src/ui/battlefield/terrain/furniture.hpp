/// What stands about in rooms and streets. To the battle it is all the same low cover; in a base it is the
/// facility's furnishing, and elsewhere crates.
#pragma once

#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/art/cells.hpp"

namespace lw::ui::battlefield {

void paintFurniture(Brush& brush, const Field& field, Cell cell);

/// The pad on the floor of a hangar or a lift.
void paintRoomMarkings(Brush& brush, const battle::Room& room);

} // namespace lw::ui::battlefield
