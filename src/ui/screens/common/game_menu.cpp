#include "ui/screens/common/game_menu.hpp"

#include "platform/browser.hpp"
#include "ui/screens/common/save_dialogs.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/options/help_dialog.hpp"
#include "ui/screens/options/settings_dialog.hpp"

namespace lw::ui {

void GameMenu::show(Ui& ui) {
    constexpr float buttonHeight = 40;
    constexpr float noteHeight = 26;
    const platform::Browser* browser = platform::browser();
    const float items = browser ? 6 : 7;
    Rect body = frame(ui, tr("Game menu"), 300, items * (buttonHeight + space::small) + 2 * space::small + noteHeight);
    const auto item = [&](const Button& spec, float gap = space::small) {
        return button(ui, body.takeTop(buttonHeight, gap), spec);
    };

    if (item({.label = tr("Back to game"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
        ui.screens().close();
    }
    const bool ironman = session_.autosavePolicy().ironman;
    Button save{.label = tr("Save game"),
                .icon = icons::save,
                .tip = tr("The quicksave key saves at any moment, and asks nothing.")};
    Button load{.label = tr("Load game"), .icon = icons::load};
    if (ironman) {
        save.refusal = tr("An ironman campaign saves itself.");
        load.refusal = tr("There is no going back in an ironman campaign. Quit to the title to load another.");
    } else if (!session_.hasCampaign()) {
        save.refusal = tr("A scenario is one short battle, and is not saved.");
    }
    if (item(save)) {
        ui.screens().open<SaveDialog>(session_);
    }
    if (item(load, space::medium)) {
        ui.screens().open<LoadDialog>(session_);
    }
    if (item({.label = tr("Settings"), .icon = icons::settings})) {
        ui.screens().open<SettingsDialog>(session_.settings());
    }
    if (item({.label = tr("Help"), .icon = icons::help}, space::medium)) {
        ui.screens().open<HelpDialog>(session_.settings());
    }
    if (item({.label = tr("Quit to title")})) {
        onceSaved(ui, session_.saveBeforeLeaving(), tr("Quit without saving"), [&session = session_](Ui& shown) {
            shown.screens().closeAllButFirst();
            session.leave();
        });
    }
    if (!browser && item({.label = tr("Quit to desktop")})) {
        saveAndQuit(ui, session_);
    }
    ui.offerFocusToArrows();
    if (browser && browser->isStorageFailing()) {
        label(ui, body.takeBottom(lineHeight(Type::Small)), tr("Saves are lost with this tab."),
              {Type::Small, palette::danger, Align::Centre});
    } else if (session_.hasCampaign() && !session_.view().bases.empty()) {
        const bool unsaved = session_.hasUnsavedProgress();
        label(ui, body.takeBottom(lineHeight(Type::Small)),
              unsaved ? tr("Quitting saves your progress.") : tr("Everything is saved."),
              {Type::Small, unsaved ? palette::muted : palette::good, Align::Centre});
    }
}

void saveAndQuit(Ui& ui, Session& session) {
    onceSaved(ui, session.saveBeforeLeaving(), tr("Quit without saving"), [](Ui& shown) { shown.screens().quit(); });
}

} // namespace lw::ui
