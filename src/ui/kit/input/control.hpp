/// The parts of a screen that react to the player.
#pragma once

#include "ui/kit/input/input.hpp"

namespace lw::ui {

/// One declared later lies over one declared earlier.
struct Control {
    std::string label;      ///< What scripts click. Without one it is a plain area, which Tab passes by.
    std::string tip;        ///< Shown when the pointer rests on it.
    std::string refusal;    ///< If given, the control is disabled and this is its tip.
    Key key = SDLK_UNKNOWN; ///< Counts as a click.
    bool slides = false;    ///< While it has the focus, Left and Right are its own.
};

/// A control where a pass has put it.
struct Placed {
    std::size_t id = 0;
    Rect area;  ///< The part that is in view.
    Rect whole; ///< With what has been scrolled out of it.
    Control control;
};

/// What happened to a control on this pass.
struct Touch {
    bool hovered = false;
    bool focused = false; ///< By the keyboard.
    bool pressed = false; ///< The button went down on it.
    bool held = false;    ///< It went down on it and is still down, wherever the pointer now is.
    bool released = false;
    bool dragged = false; ///< While held or on release: the pointer has left the spot where the button went down.
    bool clicked = false;
    bool rightClicked = false;
    Point moved; ///< Since the last pass, while held or on release.
    float wheel = 0;
};

} // namespace lw::ui
