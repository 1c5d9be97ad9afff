/// The whole game in its window: the screens, and what goes on whichever of them is up, which is saving, sound, the
/// settings and the keys that work everywhere.
#pragma once

#include "rules/ruleset.hpp"
#include "ui/app/language.hpp"
#include "ui/kit/widgets/hints.hpp"
#include "ui/screens/common/autosaver.hpp"
#include "ui/settings/settings_file.hpp"
#include "ui/shell/shell.hpp"
#include "ui/shell/speaker.hpp"

namespace lw::ui {

class App {
public:
    struct Options {
        std::optional<WindowSize> window; ///< Given a size, it does not open in fullscreen.
        std::filesystem::path settingsFile;
        std::optional<std::string> language; ///< Overrides the setting.
        bool scenes = false; ///< Whether the setting is heeded. A script must ask, since a scene waits for an answer.
    };

    static Result<std::unique_ptr<App>> open(Session& session, const Options& options);

    App(Session& session, const Options& options, Window window, MaskCache masks);

    Shell& shell() { return shell_; }

private:
    void afterPass(Ui& ui);
    void answerKeys(Ui& ui);
    void applySettings();
    void followPictures();

    Session& session_;
    SettingsFile settingsFile_;
    LoadedLanguage language_;
    Flash flash_;
    Autosaver keeper_;
    Shell shell_;
    std::optional<Speaker> speaker_;
    bool hasPainted_ = false;
    bool allowsScenes_;
    Ref<rules::Ruleset> rulesOfPictures_;
    bool fullscreenApplied_ = false;
};

} // namespace lw::ui
