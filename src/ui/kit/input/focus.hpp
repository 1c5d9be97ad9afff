/// Which control the keyboard is on. Tab steps through the controls, Ctrl+Tab through the figures that have a tip, and
/// once one has the focus the arrows move it to a neighbour.
#pragma once

#include "ui/kit/input/control.hpp"

#include <optional>
#include <span>

namespace lw::ui {

class Focus {
public:
    /// Zero if no control has it.
    std::size_t id() const { return id_; }

    /// `controls` are those of the last pass. Returns whether the input was used to move the focus.
    bool follow(const Input& input, std::span<const PlacedControl> controls, bool typing);

    /// On the first control that Escape does not press.
    void begin(std::span<const PlacedControl> controls);

    /// Return goes back to the screen's main action, and the next Tab takes up where this left off.
    void release() { id_ = 0; }

private:
    void step(std::span<const PlacedControl> controls, bool backwards, bool figures);
    void moveTowards(Point way, const PlacedControl& from, std::span<const PlacedControl> controls);
    void settleOn(const PlacedControl& placed);

    std::size_t id_ = 0;
    std::optional<Point> last_;
};

} // namespace lw::ui
