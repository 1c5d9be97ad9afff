/// Plays a script through SDL's event queue, as a player's hands would. Every frame stands for the same time, so a
/// script does the same on any machine.
#pragma once

#include "ui/shell/script.hpp"

namespace lw::ui {

class Shell;

/// The error of a failed step lists what was on screen.
Result<> playScript(const Script& script, Shell& shell);

} // namespace lw::ui
