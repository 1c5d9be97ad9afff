#include "ui/screens/options/key_choices.hpp"

#include "ui/kit/widgets/dialog.hpp"

namespace lw::ui {
namespace {

class KeyPrompt final : public Dialog {
public:
    KeyPrompt(Keymap& keys, Action action, Text& note) : keys_(keys), action_(action), note_(note) {}

    void show(Ui& ui) override {
        Rect buttons = frameWithText(ui, factsOf(action_).words, words_);
        if (takeButton(ui, buttons, {.label = tr("Cancel")})) {
            ui.screens().close();
        } else if (takeButton(ui, buttons, {.label = tr("No key")})) {
            bind(ui, SDLK_UNKNOWN);
        } else if (const auto key = ui.takeAnyKey()) {
            bind(ui, *key);
        }
    }

private:
    void bind(Ui& ui, Key key) {
        const auto rivals = keys_.bind(action_, key);
        if (!rivals) {
            // TRANSLATORS: Follows the reason why a key was refused.
            words_ = joined({keys_.refusalFor(key), tr("Press another.")}, " ");
            return;
        }
        std::vector<Text> changes;
        for (const Action rival : *rivals) {
            const Placeholder action{"action", factsOf(rival).words};
            const Key now = keys_[rival];
            changes.push_back(now == SDLK_UNKNOWN
                                  ? tr("“{action}” now has no key.", {action})
                                  : tr("“{action}” now has {key}.", {action, {"key", keys_.layout().nameOf(now)}}));
        }
        note_ = joined(changes, " ");
        ui.screens().close();
    }

    Keymap& keys_;
    Action action_;
    Text& note_;
    Text words_ = tr("Press the key that should do this.");
};

Text boundKeyName(Action action, const Keymap& keys) {
    return keys[action] == SDLK_UNKNOWN ? tr("No key") : keys.layout().nameOf(keys[action]);
}

} // namespace

std::vector<Action> actionsOf(Scope scope) {
    std::vector<Action> actions;
    std::ranges::copy_if(allOf<Action>(), std::back_inserter(actions),
                         [&](Action action) { return factsOf(action).scope == scope; });
    return actions;
}

float keyLineWidth(Ui& ui, const Text& words, const Text& key) {
    constexpr float capPaddingAndGap = 14 + space::small;
    return textWidth(ui, words, Type::Body) + std::max(10.0F, textWidth(ui, key, Type::SmallStrong)) +
           capPaddingAndGap + 1;
}

float widestBinding(Ui& ui, const Keymap& keys) {
    float widest = 0;
    for (const Action action : allOf<Action>()) {
        widest = std::max(widest, keyLineWidth(ui, factsOf(action).words, boundKeyName(action, keys)));
    }
    return widest;
}

void showBinding(Ui& ui, Rect line, Action action, const Keymap& keys) {
    takeKeyCap(ui, line, boundKeyName(action, keys), keys[action] == SDLK_UNKNOWN ? palette::warning : palette::text);
    label(ui, line, factsOf(action).words);
}

void takeKeyChoices(Ui& ui, Rect& rest, Keymap& keys, Text& note) {
    const int columns = widestBinding(ui, keys) + 2 * space::small <= rest.column(0, 3, space::small).w ? 3 : 2;
    for (const Scope scope : allOf<Scope>()) {
        Rect caption = rest.takeTop(32).inset(space::small);
        takeCaption(ui, caption, headingOf(scope));
        Rect line;
        int place = 0;
        for (const Action action : actionsOf(scope)) {
            line = place % columns == 0 ? rest.takeTop(28, space::tiny) : line;
            const Rect cell = line.column(place++ % columns, columns, space::small);
            ui.canvas().fill(cell, palette::night.faded(0.6F), space::corner);
            if (row(ui, cell, {.label = joined({headingOf(scope), factsOf(action).words}, ": ")})) {
                ui.screens().open<KeyPrompt>(keys, action, note);
            }
            showBinding(ui, cell.inset(space::small, 0), action, keys);
        }
        rest.takeTop(space::small);
    }
}

} // namespace lw::ui
