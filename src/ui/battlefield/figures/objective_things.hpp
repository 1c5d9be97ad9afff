/// What stands on the spot of an objective.
#pragma once

#include "battle/view.hpp"
#include "ui/battlefield/figures/model.hpp"

namespace lw::ui::battlefield {

/// Empty for one that is only a place, or is about someone.
Model objectiveModel(const battle::ObjectiveView& objective);

} // namespace lw::ui::battlefield
