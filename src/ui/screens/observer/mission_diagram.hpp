/// A craft's mission as a diagram of its table, with the state that it is in lit.
#pragma once

#include "campaign/views/mind_view.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

Text nameOfState(geoscape::StateKind state);
Text nameOfMission(geoscape::MissionKind mission);

void showMissionDiagram(Ui& ui, Rect area, const campaign::MachineView& machine);

} // namespace lw::ui
