/// The page of the settings on which keys are changed.
#pragma once

#include "ui/kit/ui.hpp"

namespace lw::ui {

/// `note` is told what a change did to other actions. Both must outlive the prompt that this opens.
void takeKeyChoices(Ui& ui, Rect& rest, Keymap& keys, Text& note);

/// A line with what the action does and its key.
void showBinding(Ui& ui, Rect line, Action action, const Keymap& keys);

/// The width that such a line needs, and the most that any action's does.
float keyLineWidth(Ui& ui, const Text& words, const Text& key);
float widestBinding(Ui& ui, const Keymap& keys);

std::vector<Action> actionsOf(Scope scope);

} // namespace lw::ui
