/// The settings, on five pages. A change takes effect at once.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "ui/settings/settings.hpp"
#include "words/catalogue.hpp"

namespace lw::ui {

enum class SettingsPage : std::uint8_t { General, Sound, Alerts, Keys, Language };
constexpr auto namesOf(SettingsPage /*tag*/) {
    return names("general", "sound", "alerts", "keys", "language");
}

class SettingsDialog final : public Dialog {
public:
    explicit SettingsDialog(Settings& settings, SettingsPage page = SettingsPage::General)
        : settings_(settings), page_(page) {}

    void show(Ui& ui) override;

private:
    void takeGeneral(Ui& ui, Rect& rest);
    void takeSound(Ui& ui, Rect& rest);
    void takeLanguages(Ui& ui, Rect& rest);
    void resetPage();

    Settings& settings_;
    SettingsPage page_;
    PerEnum<SettingsPage, Scroller> scrollers_;
    std::vector<words::KnownLanguage> languages_; ///< Read when their page is first shown.
    Text note_;                                   ///< What the last change of a key did to others.
};

} // namespace lw::ui
