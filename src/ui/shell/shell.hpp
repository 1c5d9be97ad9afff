/// The main loop: turns SDL's events into passes over the screens, and shows the result in the window.
#pragma once

#include "ui/kit/ui.hpp"
#include "ui/shell/frame_clock.hpp"
#include "ui/shell/window.hpp"

#include <functional>

union SDL_Event;

namespace lw::ui {

/// What the program does beside showing its screens. Either may be left out.
struct ShellHooks {
    std::function<void(Ui&)> onClose;   ///< The player has closed the window, and may be asked first.
    std::function<void(Ui&)> afterPass; ///< Gets the keys that no screen took, and paints over them all.
};

class Shell {
public:
    Shell(Window window, MaskCache masks, ShellHooks hooks);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    /// Runs by the wall clock until no screen is left. It sleeps whenever nothing moves.
    void run();

    /// One turn of `run`, for a browser, which calls the game instead. There is a frame only if something moves, an
    /// event waits or `woken` is set. False once no screen is left.
    bool turn(bool woken);

    /// Handles the waiting events, one unpainted pass each, and then makes one pass in which `elapsed` goes by.
    void frame(Duration elapsed, bool painted);

    /// Takes one event as `frame` takes those in SDL's queue. Made-up events come in here, since not every SDL can
    /// carry them through its queue whole.
    void handle(const SDL_Event& event);

    /// Uses this layout from now on, whichever the desktop has.
    void fixLayout(const KeyboardLayout& layout);

    Ui& ui() { return ui_; }
    Window& window() { return window_; }
    void setInterfacePercent(int percent) { interfacePercent_ = percent; }
    const Image& picture() const { return picture_; }

    /// Pointer coordinates, as SDL's events give them, to the layout unit.
    float pointsPerUnit();

private:
    void fitPictureToWindow();
    void pass(Duration elapsed);
    void followLayout();
    void followTyping();
    void notePointer(int x, int y);
    void noteComposition(std::string_view text, int charactersBeforeCaret);
    Act readKey(const SDL_Event& event);
    Act read(const SDL_Event& event);

    Window window_;
    Image picture_;
    Ui ui_;
    Input input_;
    ShellHooks hooks_;
    std::optional<FrameClock> clock_; ///< Nothing while the game sleeps.
    int interfacePercent_ = 100;
    bool layoutIsFixed_ = false;
};

} // namespace lw::ui
