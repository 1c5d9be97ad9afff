/// Which key does what. No two actions that can be wanted on one screen ever share a key, on any layout.
#pragma once

#include "core/result.hpp"
#include "ui/kit/input/actions.hpp"
#include "ui/kit/input/keyboard_layout.hpp"

namespace lw::ui {

/// Whether a key is meant for what is printed on it, like B for Bases, or for where it lies, like W, A, S and D.
enum class KeyedBy : std::uint8_t { Symbol, Place };

struct ActionFacts {
    Action action{};
    Scope scope{};
    Text words;
    Key usualKey = SDLK_UNKNOWN; ///< On a US keyboard.
    KeyedBy by = KeyedBy::Symbol;
};

ActionFacts factsOf(Action action);

/// The heading of its keys in the help: "Time and view".
Text headingOf(Scope scope);

/// Whether keys of the one scope work anywhere that those of the other do.
bool overlap(Scope one, Scope other);

/// SDL's name, as files and scripts have it. The player is shown `KeyboardLayout::nameOf` instead.
std::string nameOfKey(Key key);

/// A key that the player has chosen, in terms that hold under another layout.
struct KeyChoice {
    Key key = SDLK_UNKNOWN;
    KeyedBy by = KeyedBy::Symbol;

    friend bool operator==(const KeyChoice&, const KeyChoice&) = default;
};

class Keymap {
public:
    Keymap();

    /// SDLK_UNKNOWN if it has none.
    Key operator[](Action action) const { return keys_[action]; }

    /// Whatever had the key gets this action's old one if that is free, and otherwise none. Returns those actions.
    /// The keys that work every menu, such as Return and the arrows, are refused.
    Result<std::vector<Action>> bind(Action action, Key key);

    /// Why `bind` would refuse the key, as a sentence. Empty if it would not.
    Text refusalFor(Key key) const;

    /// Nothing while the action has its usual key.
    const std::optional<KeyChoice>& choiceFor(Action action) const { return choices_[action]; }

    /// Puts back a choice that was kept.
    Result<> restore(Action action, KeyChoice choice);

    const KeyboardLayout& layout() const { return layout_; }
    void setLayout(const KeyboardLayout& layout);

    /// The key that a press of this one counts as. If no action has it, a key that bears a plus or a minus, or lies in
    /// the place of one, zooms too.
    Key meaningOf(Key key) const;

private:
    std::vector<Action> rivalsFor(Action action, Key key) const;
    std::optional<Key> keyFor(KeyChoice choice) const;
    Key usualKeyOf(Action action) const;
    Key spareKeyFor(Action action) const;
    void choose(Action action, Key key);
    void assignKeys();

    KeyboardLayout layout_;
    PerEnum<Action, std::optional<KeyChoice>> choices_;
    PerEnum<Action, Key> keys_; ///< Follows from the other two.
};

} // namespace lw::ui
