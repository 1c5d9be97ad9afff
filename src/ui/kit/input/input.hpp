/// What the player did, as one pass over a screen sees it.
#pragma once

#include "ui/kit/paint/geometry.hpp"

#include <SDL_keycode.h>

#include <cstdint>
#include <string>
#include <vector>

namespace lw::ui {

using Key = SDL_Keycode;

constexpr bool isModifier(Key key) {
    return key >= SDLK_LCTRL && key <= SDLK_RGUI;
}

constexpr bool isArrow(Key key) {
    return key >= SDLK_RIGHT && key <= SDLK_UP;
}

/// Whether the key is known by what it types, and not by a name such as Space or F5.
constexpr bool isCharacter(Key key) {
    constexpr Key lastInUnicode = 0x10FFFF;
    return key > SDLK_SPACE && key != SDLK_DELETE && key <= lastInUnicode;
}

constexpr bool isLetterKey(Key key) {
    return key >= SDLK_a && key <= SDLK_z;
}

constexpr bool isDigitKey(Key key) {
    return key >= SDLK_0 && key <= SDLK_9;
}

/// What an input method has of a word that it has not yet handed over.
struct Composition {
    std::string text;
    std::size_t caret = 0; ///< In bytes.
};

/// A pass carries at most one act, so that none is lost or reordered however slow a frame is.
enum class Act : std::uint8_t { None, Press, Release, RightClick, Wheel, KeyPress, Typing };

struct Input {
    Point pointer{-1, -1};
    std::vector<Key> keysDown;
    bool control = false;
    bool shift = false;

    Act act = Act::None;
    float wheel = 0; ///< Notches away from the player.
    Key key = SDLK_UNKNOWN;
    bool repeated = false; ///< The key is being held down.
    std::string typed;
    Composition composition;

    bool isPressOf(Key wanted) const { return act == Act::KeyPress && key == wanted; }
};

} // namespace lw::ui
