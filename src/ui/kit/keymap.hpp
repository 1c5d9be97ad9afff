/// Which key does what. No two actions that can be wanted on one screen ever share a key.
#pragma once

#include "core/result.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/input.hpp"

namespace lw::ui {

struct ActionFacts {
    Action action{};
    Scope scope{};
    std::string_view words;
    Key usualKey = SDLK_UNKNOWN;
};

const ActionFacts& factsOf(Action action);

/// Whether keys of the one scope work anywhere that those of the other do.
bool overlap(Scope one, Scope other);

/// "F5", "Space", or nothing for no key.
std::string nameOfKey(Key key);

class Keymap {
public:
    Keymap();

    /// SDLK_UNKNOWN if it has none.
    Key operator[](Action action) const { return keys_[action]; }

    /// Whatever had the key gets this action's old one if that is free, and otherwise none. Returns those actions.
    /// The keys that work every menu, such as Return and the arrows, are refused.
    Result<std::vector<Action>> bind(Action action, Key key);

private:
    std::vector<Action> rivalsFor(Action action, Key key) const;

    PerEnum<Action, Key> keys_;
};

} // namespace lw::ui
