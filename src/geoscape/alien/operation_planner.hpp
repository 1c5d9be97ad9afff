/// How the Overmind chooses an operation, and the place of each stage, from its beliefs.
#pragma once

#include "geoscape/alien/operation.hpp"

#include <span>

namespace lw::geoscape {

/// Nothing if it knows of no place that would suit.
std::optional<Objective> aimOperation(const rules::OperationRule& rule, TaskContext& context);

/// Nothing if what the stage needs is gone.
std::optional<Objective> aimStage(const Operation& operation, TaskContext& context);

/// The Warden of the region, unless it has fallen. May be nothing.
Ref<rules::WardenRule> wardenAt(earth::Position place, const TaskContext& context);

/// Weighs each, by its worth, its record and how far it contests what the humans hold, and takes the best. The scripted
/// Overmind draws one by weight. `weighed` is given the scores.
std::optional<Operation> chooseOperation(std::span<const Ref<rules::OperationRule>> open, TaskContext& context,
                                         std::vector<Weighing>& weighed);

} // namespace lw::geoscape
