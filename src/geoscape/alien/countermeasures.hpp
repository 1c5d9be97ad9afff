/// How the Overmind answers what it has learnt of the humans' habits.
#pragma once

#include "geoscape/alien/tasks/task_context.hpp"

namespace lw::geoscape {

/// Each day: habits fade, upkeep is paid, what is no longer called for lapses, and at most one more is adopted.
void reviewCountermeasures(TaskContext& context);

} // namespace lw::geoscape
