/// Works the game by made-up SDL events, as a player's hands would. Every frame stands for the same time and the
/// keyboard is a US one, so it does the same on any machine.
#pragma once

#include "ui/shell/shell.hpp"

namespace lw::ui {

class InputDriver {
public:
    enum class MouseButton : std::uint8_t { Left, Right };

    static constexpr Duration frameLength = 50ms;

    explicit InputDriver(Shell& shell) : shell_(shell) { shell.fixLayout({}); }

    /// Places are in layout units.
    void point(Point place);
    void click(Point place, MouseButton button = MouseButton::Left);
    void drag(Point from, Point to);
    void turnWheel(float notches);
    void type(std::string_view text);

    /// As an input method shows a word that is not yet typed.
    void compose(const std::string& text);

    /// By its SDL name, which may follow "Ctrl+" and "Shift+". Time passes while it is `held`.
    Result<> press(std::string name, Duration held = {});

    void wait(Duration span);

    /// Lets the screen take in what was done and paints it, without letting time pass.
    void settle();

    /// The clicks, drags and key presses so far.
    int acts() const { return acts_; }

private:
    void send(const SDL_Event& event);
    void sendPointer(std::uint32_t type, Point place, MouseButton button = MouseButton::Left);

    Shell& shell_;
    int acts_ = 0;
};

} // namespace lw::ui
