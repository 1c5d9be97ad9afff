/// What is printed on each key that layouts differ in, and the `Key` by which the game knows it.
///
/// A key's place is named by the key that a US keyboard has there, so the place W is Z on a French keyboard.
#pragma once

#include "ui/kit/input/input.hpp"
#include "words/text.hpp"

#include <SDL_keyboard.h>

#include <functional>
#include <optional>

namespace lw::ui {

class KeyboardLayout {
public:
    /// The US layout, for when the real one is not asked. It takes any symbol to be on the keyboard somewhere.
    KeyboardLayout();

    /// `printedOn` answers as SDL_GetKeyFromScancode does.
    explicit KeyboardLayout(const std::function<Key(SDL_Scancode)>& printedOn);

    /// The key that an event is about. The keypad stands for the main keys.
    Key keyOf(const SDL_Keysym& symbol) const;

    /// A key that no layout moves, such as F5, is its own place.
    Key keyAt(Key place) const;
    std::optional<Key> placeOf(Key key) const;

    /// The key that bears a symbol, or else the one at its place. Nothing if the keyboard has neither.
    std::optional<Key> keyFor(Key symbol) const;

    /// False for a dead key, of which SDL does not tell the accent.
    bool knowsNameOf(Key key) const;

    /// What is printed on it: "F5", "Space", "W / Ц", or nothing for no key.
    Text nameOf(Key key) const;

    friend bool operator==(const KeyboardLayout&, const KeyboardLayout&) = default;

private:
    struct Cap {
        SDL_Scancode scancode = SDL_SCANCODE_UNKNOWN;
        Key place = SDLK_UNKNOWN;
        Key printed = SDLK_UNKNOWN;
        Key key = SDLK_UNKNOWN; ///< No two caps have the same.

        friend bool operator==(const Cap&, const Cap&) = default;
    };

    static std::vector<Cap> usCaps();
    const Cap* capWith(Key Cap::* member, Key value) const;

    std::vector<Cap> caps_ = usCaps();
    bool assumed_ = false;
};

} // namespace lw::ui
