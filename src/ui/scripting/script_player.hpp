/// Carries out the steps of a script, and checks what it expects.
#pragma once

#include "ui/scripting/script.hpp"
#include "ui/scripting/transcript.hpp"

namespace lw::ui {

class Shell;

/// The error of a failed step lists what was on screen.
Result<> playScript(const Script& script, Shell& shell, Transcript* transcript = nullptr);

} // namespace lw::ui
