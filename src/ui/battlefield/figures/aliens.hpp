/// The models of the aliens, one for each physique, and of their mounted gun.
#pragma once

#include "rules/battle/force_rules.hpp"
#include "ui/battlefield/figures/model.hpp"

namespace lw::ui::battlefield {

Model alienModel(const rules::UnitRule& unit, const Motion& motion);

Model mountedGunModel();

} // namespace lw::ui::battlefield
