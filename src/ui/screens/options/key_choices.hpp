/// The page of the settings on which keys are changed.
#pragma once

#include "ui/kit/ui.hpp"

namespace lw::ui {

/// `note` is told what a change did to other actions. Both must outlive the prompt that this opens.
void takeKeyChoices(Ui& ui, Rect& rest, Keymap& keys, std::string& note);

/// A line with what the action does and its key.
void showBinding(Ui& ui, Rect line, Action action, const Keymap& keys);

std::vector<Action> actionsOf(Scope scope);

} // namespace lw::ui
