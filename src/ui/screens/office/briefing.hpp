/// The objective, the research in hand and the concerns, as rows that lead to where something can be done about them.
#pragma once

#include "ui/screens/office/concerns.hpp"

namespace lw::ui {

/// Each takes what it needs from the top of `area`, and on a click calls `Office::goTo`.
void takeObjective(Ui& ui, Rect& area, Office& office);
void takeResearchInHand(Ui& ui, Rect& area, Office& office);
void takeConcern(Ui& ui, Rect& area, Office& office, const Concern& concern);

/// At the right of `line`, unless there is no room for it.
void showObjectiveInLine(Ui& ui, Rect line, const Office& office);

} // namespace lw::ui
