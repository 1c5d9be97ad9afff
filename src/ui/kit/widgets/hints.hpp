/// What is painted over every screen to guide the player: focus rings, tips, the crosshair and brief messages.
#pragma once

#include "ui/kit/ui.hpp"

namespace lw::ui {

/// The ring round the control that the guide points to, the ring of the keyboard's focus, and the tip that is due.
/// The main loop calls it after the screens.
void showHints(Ui& ui);

/// Marks where the keyboard points on a map, if it does.
void showCrosshair(Ui& ui);

/// A few words that need no answer, at the top of the window for a moment.
class Flash {
public:
    void say(Text words, Colour colour);
    void show(Ui& ui);

private:
    Text words_;
    Colour colour_;
    Duration left_{};
};

} // namespace lw::ui
