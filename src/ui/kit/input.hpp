/// What the player did, as one pass over a screen sees it.
#pragma once

#include "ui/kit/geometry.hpp"

#include <SDL_keycode.h>

#include <cstdint>
#include <string>
#include <vector>

namespace lw::ui {

using Key = SDL_Keycode;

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
    std::string typed;
};

} // namespace lw::ui
