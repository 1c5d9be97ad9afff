/// Screens, and the stack in which dialogs lie over them.
#pragma once

#include "earth/sphere.hpp"
#include "ui/kit/input/actions.hpp"
#include "ui/kit/paint/geometry.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace lw::ui {

class Ui;

/// Holds view state only. It keeps no widgets: `show` lays out, paints and reacts in one go, on every pass.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void show(Ui& ui) = 0;

    /// Whether the screen below shows through. It is then painted first, and gets neither input nor time.
    virtual bool isDialog() const { return false; }

    /// Whether it must be answered before even the keys that work everywhere.
    virtual bool awaitsAnswer() const { return false; }

    /// Whose keys work on it, for the help.
    virtual Scope scope() const { return Scope::Everywhere; }

    /// For scripts: turns the screen's globe to a place and says where that now is, if it has a globe.
    virtual std::optional<Point> turnGlobeTo(earth::Position /*place*/) { return std::nullopt; }
};

/// A screen that is closed lives until `settle`, so that it can close itself in the middle of `show`.
class ScreenStack {
public:
    void open(std::unique_ptr<Screen> screen);

    template <class Kind, class... Argument>
    void open(Argument&&... arguments) {
        open(std::make_unique<Kind>(std::forward<Argument>(arguments)...));
    }

    void close();
    void closeAllButFirst();

    /// The program ends when no screen is left.
    void quit();
    bool empty() const { return screens_.empty(); }

    std::size_t depth() const { return screens_.size(); }
    Screen& top() const { return *screens_.back(); }

    /// The top screen and those that show through it, from the bottom up.
    std::vector<Screen*> visible() const;

    /// Destroys the closed screens, and says whether any was opened or closed since the last call.
    bool settle();

private:
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;
    bool changed_ = false;
};

} // namespace lw::ui
