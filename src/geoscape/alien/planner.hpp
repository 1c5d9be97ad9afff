/// How the Overmind chooses its next task.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"

namespace lw::geoscape {

struct TaskChoice {
    Ref<rules::TaskRule> rule;
    Objective objective;
    Reason reason = Reason::None;
};

using TaskRules = std::span<const Ref<rules::TaskRule>>;

/// Draws a task by the weights in the rules, and takes the first place that it proposes.
std::optional<TaskChoice> chooseByScript(TaskRules open, TaskContext& context);

/// Weighs a few places for every task, by expected gain against expected loss, and takes the best. `weighed` is given
/// the best score of each.
std::optional<TaskChoice> chooseByScore(TaskRules open, TaskContext& context, std::vector<Weighing>& weighed);

} // namespace lw::geoscape
