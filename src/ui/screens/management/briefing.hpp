/// The objective, the research in hand and the concerns, as rows that lead to where something can be done about them.
#pragma once

#include "ui/screens/management/concerns.hpp"

namespace lw::ui {

/// Each takes what it needs from the top of `area`, and on a click calls `Management::goTo`.
void takeObjective(Ui& ui, Rect& area, Management& management);
void takeResearchInHand(Ui& ui, Rect& area, Management& management);
void takeConcern(Ui& ui, Rect& area, Management& management, const Concern& concern);

/// At the right of `line`, unless there is no room for it.
void showObjectiveInLine(Ui& ui, Rect line, const Management& management);

} // namespace lw::ui
