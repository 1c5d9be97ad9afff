#include "ui/screens/options/key_choices.hpp"

#include "ui/kit/widgets/dialog.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

class KeyPrompt final : public Dialog {
public:
    KeyPrompt(Keymap& keys, Action action, std::string& note) : keys_(keys), action_(action), note_(note) {}

    void show(Ui& ui) override {
        Rect buttons = frameWithText(ui, factsOf(action_).words, words_);
        if (takeButton(ui, buttons, {.label = "Cancel"})) {
            ui.screens().close();
        } else if (takeButton(ui, buttons, {.label = "No key"})) {
            bind(ui, SDLK_UNKNOWN);
        } else if (const auto key = ui.takeAnyKey()) {
            bind(ui, *key);
        }
    }

private:
    void bind(Ui& ui, Key key) {
        const auto rivals = keys_.bind(action_, key);
        if (!rivals) {
            words_ = capitalised(rivals.error().cause) + ". Press another.";
            return;
        }
        note_.clear();
        for (const Action rival : *rivals) {
            const Key now = keys_[rival];
            note_ += fmt::format("“{}” now has {}. ", factsOf(rival).words,
                                 now == SDLK_UNKNOWN ? "no key" : keys_.layout().nameOf(now));
        }
        ui.screens().close();
    }

    Keymap& keys_;
    Action action_;
    std::string& note_;
    std::string words_ = "Press the key that should do this.";
};

} // namespace

std::vector<Action> actionsOf(Scope scope) {
    std::vector<Action> actions;
    std::ranges::copy_if(allOf<Action>(), std::back_inserter(actions),
                         [&](Action action) { return factsOf(action).scope == scope; });
    return actions;
}

void showBinding(Ui& ui, Rect line, Action action, const Keymap& keys) {
    const bool bound = keys[action] != SDLK_UNKNOWN;
    takeKeyCap(ui, line, bound ? keys.layout().nameOf(keys[action]) : "No key",
               bound ? palette::text : palette::warning);
    label(ui, line, factsOf(action).words);
}

void takeKeyChoices(Ui& ui, Rect& rest, Keymap& keys, std::string& note) {
    constexpr int columns = 3;
    for (const Scope scope : allOf<Scope>()) {
        Rect caption = rest.takeTop(32).inset(space::small);
        takeCaption(ui, caption, nameOf(scope));
        Rect line;
        int place = 0;
        for (const Action action : actionsOf(scope)) {
            line = place % columns == 0 ? rest.takeTop(28, space::tiny) : line;
            const Rect cell = line.column(place++ % columns, columns, space::small);
            ui.canvas().fill(cell, palette::night.faded(0.6F), space::corner);
            if (row(ui, cell, {.label = fmt::format("{}: {}", nameOf(scope), factsOf(action).words)})) {
                ui.screens().open<KeyPrompt>(keys, action, note);
            }
            showBinding(ui, cell.inset(space::small, 0), action, keys);
        }
        rest.takeTop(space::small);
    }
}

} // namespace lw::ui
