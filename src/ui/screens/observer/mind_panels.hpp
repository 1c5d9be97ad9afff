/// The observer's lists: what the Overmind believes and weighs, and what its tasks are doing.
#pragma once

#include "campaign/views/mind_view.hpp"
#include "earth/atlas.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

void takeBeliefsAndScores(Ui& ui, Rect& rest, const campaign::MindView& mind, const earth::Atlas& atlas);

/// Each operation with its stage's task, then the other tasks, then the humans' aircraft. Returns the craft that was
/// clicked.
std::optional<geoscape::CraftId> takeTasks(Ui& ui, Rect& rest, const campaign::MindView& mind,
                                           const earth::Atlas& atlas, std::optional<geoscape::CraftId> selected);

Text nameOfMachine(const campaign::MachineView& machine);

} // namespace lw::ui
