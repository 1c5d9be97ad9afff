/// The models of soldiers, with their guns and armour, and of civilians.
#pragma once

#include "battle/view.hpp"
#include "ui/battlefield/figures/model.hpp"

namespace lw::ui::battlefield {

/// The helmet and the shoulders are in `trim`.
Model soldierModel(const battle::SquadMemberView& soldier, const Motion& motion, Colour trim);

Model civilianModel(const Motion& motion);

} // namespace lw::ui::battlefield
