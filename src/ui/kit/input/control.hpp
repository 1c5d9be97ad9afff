/// The parts of a screen that react to the player.
#pragma once

#include "ui/kit/input/input.hpp"
#include "words/text.hpp"

#include <optional>

namespace lw::ui {

/// Names a control whatever its label says: `ControlId("intercept")`, or `ControlId("build", facility.id)` for one of
/// several that are alike.
class ControlId {
public:
    constexpr explicit ControlId(std::string_view name, std::string_view subject = {}) {
        constexpr std::uint64_t fnvPrime = 0x100000001B3;
        for (const std::string_view part : {name, std::string_view("/"), subject}) {
            for (const char byte : part) {
                hash_ = (hash_ ^ static_cast<unsigned char>(byte)) * fnvPrime;
            }
        }
    }

    constexpr std::uint64_t hash() const { return hash_; }
    friend constexpr bool operator==(ControlId, ControlId) = default;

private:
    std::uint64_t hash_ = 0xCBF29CE484222325;
};

/// One declared later lies over one declared earlier.
struct Control {
    Text label;                  ///< Scripts click its English. Without one it is a plain area, which Tab passes by.
    Text tip;                    ///< Shown when the pointer rests on it.
    Text refusal;                ///< If given, the control is disabled and this is its tip.
    Key key = SDLK_UNKNOWN;      ///< Counts as a click.
    bool slides = false;         ///< While it has the focus, Left and Right are its own.
    std::optional<ControlId> id; ///< For the guide to name it by, and to keep the focus when its label changes.
};

/// A control where a pass has put it.
struct PlacedControl {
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
