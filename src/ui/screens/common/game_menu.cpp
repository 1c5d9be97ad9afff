#include "ui/screens/common/game_menu.hpp"

#include "ui/screens/common/save_dialogs.hpp"
#include "ui/screens/common/session.hpp"

namespace lw::ui {

void GameMenu::show(Ui& ui) {
    constexpr float buttonHeight = 40;
    constexpr float noteHeight = 26;
    Rect body = frame(ui, "Game menu", 300, 5 * (buttonHeight + space::small) + space::small + noteHeight);
    const auto item = [&](const Button& spec, float gap = space::small) {
        return button(ui, body.takeTop(buttonHeight, gap), spec);
    };

    if (item({.label = "Back to game", .emphasis = Emphasis::Primary})) {
        ui.screens().close();
    }
    if (item({.label = "Save game",
              .icon = icons::save,
              .refusal = session_.hasCampaign() ? "" : "A scenario is one short battle, and is not saved."})) {
        ui.screens().open<SaveDialog>(session_);
    }
    if (item({.label = "Load game", .icon = icons::load}, space::medium)) {
        ui.screens().open<LoadDialog>(session_);
    }
    if (item({.label = "Quit to title"})) {
        unlessProgressIsLost(ui, session_, "Quit without saving", [&session = session_](Ui& shown) {
            shown.screens().closeAllButFirst();
            session.leave();
        });
    }
    if (item({.label = "Quit to desktop"})) {
        askToQuit(ui, session_);
    }
    if (session_.hasCampaign() && !session_.view().bases.empty()) {
        const bool unsaved = session_.hasUnsavedProgress();
        label(ui, body.takeBottom(lineHeight(Type::Small)),
              unsaved ? "There is unsaved progress." : "Everything is saved.",
              {Type::Small, unsaved ? palette::muted : palette::good, Align::Centre});
    }
}

void askToQuit(Ui& ui, const Session& session) {
    unlessProgressIsLost(ui, session, "Quit without saving", [](Ui& shown) { shown.screens().quit(); });
}

} // namespace lw::ui
