/// What a screen is handed on each pass: the canvas, the time and the input. It remembers where the last pass put its
/// controls, which decides what lies under the pointer and lets scripts find things by their labels.
#pragma once

#include "core/time.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/input.hpp"
#include "ui/kit/proofreader.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/stencils.hpp"

#include <string>
#include <vector>

namespace lw::ui {

/// A part of the screen that reacts to the pointer. One declared later lies over one declared earlier.
struct Control {
    std::string label;      ///< What scripts click. Without one it is a plain area, which Tab passes by.
    std::string tip;        ///< Shown when the pointer rests on it.
    std::string refusal;    ///< If given, the control is disabled and this is its tip.
    Key key = SDLK_UNKNOWN; ///< Counts as a click.
};

/// What happened to a control on this pass.
struct Touch {
    bool hovered = false;
    bool focused = false; ///< By the Tab key.
    bool pressed = false; ///< The button went down on it.
    bool held = false;    ///< It went down on it and is still down, wherever the pointer now is.
    bool released = false;
    bool dragged = false; ///< While held or on release: the pointer has left the spot where the button went down.
    bool clicked = false;
    bool rightClicked = false;
    Point moved; ///< Since the last pass, while held or on release.
    float wheel = 0;
};

class Ui {
public:
    struct Placed {
        std::size_t id = 0;
        Rect area;
        Control control;
    };

    Ui(Canvas canvas, Stencils stencils);

    /// Shows the visible screens once. Only the top one gets the input and the time.
    void pass(const Input& input, Duration elapsed);

    Canvas& canvas() { return canvas_; }
    Stencils& stencils() { return stencils_; }
    ScreenStack& screens() { return screens_; }
    Rect area() const { return canvas_.area(); }

    /// Real time since the last frame. It is zero on a pass that handles input, and under a dialog.
    Duration elapsed() const { return onTop_ ? elapsed_ : Duration{}; }
    bool isOnTop() const { return onTop_; }

    /// Asks for another frame. Without this the program sleeps until the player does something.
    void keepAnimating() { animating_ = animating_ || onTop_; }
    bool isAnimating() const { return animating_; }

    Touch touch(Rect area, Control control = {});
    Point pointer() const { return input_.pointer; }
    bool shiftIsDown() const { return input_.shift; }

    /// Takes the wheel's turn if the pointer is in `area`, whatever control lies there.
    float takeWheel(Rect area);

    /// Takes a key press, so that nothing later in the pass sees it.
    bool takeKey(Key key);
    bool isDown(Key key) const;

    /// For a text field: the input itself, or null under a dialog. While one asks, letters are not shortcuts.
    const Input* takeTyping();

    /// Asks whatever scrolls around `area` to show it. The control that Tab reaches does so by itself.
    void bringIntoView(Rect area) { wantedInView_ = area; }
    std::optional<Rect> takeWantedInView();

    /// Notes text for scripts to find. The kit's own text functions do this themselves.
    void noteText(std::string_view text, Rect area);

    /// Holds the top screen's text, if the last pass painted.
    Proofreader& proofreader() { return proofreader_; }

    /// The top screen's controls, and all the text in view, as of the last pass.
    const std::vector<Placed>& controls() const { return controls_; }
    const std::vector<std::string>& texts() const { return texts_; }

    /// The control whose tip is due, if any.
    const Placed* tipOwner() const;

private:
    void beginInput(const Input& input);
    void moveFocus(bool backwards);
    std::size_t idFor(const Control& control) const;

    Canvas canvas_;
    Stencils stencils_;
    ScreenStack screens_;

    Input input_;
    Point moved_;
    Point pressedAt_;
    Duration elapsed_{};
    Duration hoveredFor_{};
    std::size_t hovered_ = 0;
    std::size_t held_ = 0;
    std::size_t focused_ = 0;
    std::optional<Rect> wantedInView_;
    bool dragged_ = false;
    bool onTop_ = false;
    bool animating_ = false;
    bool typing_ = false;
    bool wasTyping_ = false;

    std::vector<Placed> controls_;
    std::vector<std::string> texts_;
    Proofreader proofreader_;
};

} // namespace lw::ui
