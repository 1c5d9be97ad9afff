/// How the player likes the game to look, sound and behave. None of it reaches a campaign or its saves.
#pragma once

#include "campaign/views/urgency.hpp"
#include "ui/battlefield/preferences.hpp"
#include "ui/kit/input/keymap.hpp"
#include "ui/kit/sounds.hpp"

namespace lw::ui {

using campaign::Urgencies;
using campaign::Urgency;
using campaign::usualUrgencies;

/// In percent.
struct Volumes {
    int master = 100;
    PerEnum<Bus, int> buses{{80, 60, 70, 40, 80}};
    bool muted = false;

    /// From 0 to 1. The sliders are squared, since loudness is not heard linearly.
    float gainOf(Bus bus) const {
        const float level = static_cast<float>(master * buses[bus]) / 10'000;
        return muted ? 0 : level * level;
    }
};

inline constexpr std::array interfaceSizes{70, 85, 100, 110, 120};

struct Settings {
    std::string language;                      ///< Its code, or empty for the system's.
    std::optional<std::string> languageOfFlag; ///< Overrides it until the player chooses again. It is not saved.
    int interfacePercent = 100;                ///< Of the size that suits the window.
    bool fullscreen = false;
    bool panicLayer = false;
    bool threatLayer = true;
    bool lessMotion = false;
    bool scenes = true; ///< The opening, the epilogue, and the pause at a first sight.
    bool captions = true;
    bool guide = true;          ///< Until it has been finished or skipped.
    bool attackOverLand = true; ///< As it was last chosen at a launch.
    Volumes volumes;
    Urgencies alerts = usualUrgencies();
    Keymap keys;
    battlefield::BattlePreferences battle;

    const std::string& languageInUse() const { return languageOfFlag ? *languageOfFlag : language; }
    void chooseLanguage(std::string code) {
        language = std::move(code);
        languageOfFlag.reset();
    }
};

} // namespace lw::ui
