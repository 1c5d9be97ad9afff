#include "ui/app/app.hpp"

#include "core/files.hpp"
#include "platform/browser.hpp"
#include "rules/ruleset.hpp"
#include "ui/art/illustrations.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/options/help_dialog.hpp"
#include "ui/screens/options/settings_dialog.hpp"
#include "ui/screens/root_screen.hpp"
#include "words/errors.hpp"

namespace lw::ui {
namespace {

void reportStorageFailure(ScreenStack& screens) {
    if (const auto reason = platform::browser() ? platform::browser()->takeStorageFailure() : std::nullopt) {
        screens.open<MessageDialog>(
            tr("The browser is not keeping your saves"),
            tr("They will be lost when this tab is closed. To keep one, download it under Load game.\n\n{reason}",
               {{"reason", verbatim(*reason)}}));
    }
}

/// A second press of its key closes it.
template <class Kind>
void toggleDialog(ScreenStack& screens, Settings& settings) {
    if (dynamic_cast<Kind*>(&screens.top())) {
        screens.close();
    } else if (std::ranges::none_of(screens.visible(), [](Screen* shown) { return dynamic_cast<Kind*>(shown); })) {
        screens.open<Kind>(settings);
    }
}

} // namespace

Result<std::unique_ptr<App>> App::open(Session& session, const Options& options) {
    return MaskCache::load(dataFolder() / "fonts").and_then([&](MaskCache&& masks) {
        return Window::open(options.window).map([&](Window&& window) {
            return std::make_unique<App>(session, options, std::move(window), std::move(masks));
        });
    });
}

App::App(Session& session, const Options& options, Window window, MaskCache masks)
    : session_(session), settingsFile_(options.settingsFile), keeper_(session, flash_),
      shell_(std::move(window), std::move(masks),
             {.onClose = [&session](Ui& ui) { saveAndQuit(ui, session); },
              .afterPass = [this](Ui& ui) { afterPass(ui); }}),
      allowsScenes_(options.scenes) {
    followPictures();
    ScreenStack& screens = shell_.ui().screens();
    screens.open<RootScreen>(session);
    const Result<Settings> settings = settingsFile_.load();
    session.settings() = settings.value_or(session.settings());
    session.settings().languageOfFlag = options.language;
    language_.follow(session.settings().languageInUse(), session.modsInUse());
    if (!settings) {
        screens.open<MessageDialog>(
            tr("Your settings are damaged"),
            tr("The defaults are in use instead.\n\n{problem}.", {{"problem", explain(settings.error())}}));
    }
    fullscreenApplied_ = options.window && session.settings().fullscreen;
    shell_.window().setIcon(dataFolder() / "icon.svg");
    applySettings();
}

void App::afterPass(Ui& ui) {
    keeper_.update(ui);
    followPictures();
    language_.follow(session_.settings().languageInUse(), session_.modsInUse());
    session_.settings().keys.setLayout(ui.keys().layout());
    answerKeys(ui);
    if (ui.endsAnAct()) {
        applySettings();
        if (const Result<> saved = settingsFile_.save(session_.settings()); !saved) {
            flash_.say(tr("The settings were not saved: {cause}", {{"cause", explainCause(saved.error())}}),
                       palette::danger);
        }
    }
    reportStorageFailure(ui.screens());
    flash_.show(ui);
    // Finding an audio device can be slow, so it waits until there is something to look at.
    if (hasPainted_ && !speaker_ && !platform::isStillComing(dataFolder() / "sounds")) {
        speaker_.emplace(dataFolder() / "sounds");
    }
    if (speaker_) {
        speaker_->play(ui.soundtrack(), session_.settings().volumes);
    }
    hasPainted_ = hasPainted_ || ui.canvas().isPainting();
}

void App::followPictures() {
    if (std::exchange(rulesOfPictures_, session_.rules()) != Ref(session_.rules())) {
        shell_.ui().gallery().use(picturesUnder(session_.rules().pictures));
    }
}

void App::answerKeys(Ui& ui) {
    Settings& settings = session_.settings();
    if (ui.takeKey(Action::Help)) {
        toggleDialog<HelpDialog>(ui.screens(), settings);
    } else if (ui.takeKey(Action::Options)) {
        toggleDialog<SettingsDialog>(ui.screens(), settings);
    } else if (ui.takeKey(Action::Fullscreen)) {
        settings.fullscreen = !settings.fullscreen;
    } else if (ui.takeKey(Action::Mute)) {
        settings.volumes.muted = !settings.volumes.muted;
        flash_.say(settings.volumes.muted ? tr("Sound off") : tr("Sound on"), palette::text);
    }
}

void App::applySettings() {
    Settings& settings = session_.settings();
    settings.keys.setLayout(shell_.ui().keys().layout());
    shell_.ui().setKeys(settings.keys);
    shell_.setInterfacePercent(settings.interfacePercent);
    shell_.ui().presentation() = {allowsScenes_ && settings.scenes, settings.lessMotion, settings.captions};
    if (!platform::browser() && std::exchange(fullscreenApplied_, settings.fullscreen) != settings.fullscreen) {
        shell_.window().setFullscreen(settings.fullscreen);
    }
}

} // namespace lw::ui
