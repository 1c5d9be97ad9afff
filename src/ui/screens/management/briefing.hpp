/// The objective, the current research and the reminders, as rows that open the page which deals with each.
#pragma once

#include "ui/screens/management/reminders.hpp"

namespace lw::ui {

/// Each takes what it needs from the top of `area`, and on a click calls `Management::goTo`.
void takeObjective(Ui& ui, Rect& area, Management& management);
void takeCurrentResearch(Ui& ui, Rect& area, Management& management);
void takeReminder(Ui& ui, Rect& area, Management& management, const Reminder& reminder);

/// At the right of `line`, unless there is no room for it.
void showObjectiveInLine(Ui& ui, Rect line, const Management& management);

} // namespace lw::ui
