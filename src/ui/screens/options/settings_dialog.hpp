/// The settings, on four pages. A change takes effect at once.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "ui/settings/settings.hpp"

namespace lw::ui {

enum class SettingsPage : std::uint8_t { General, Sound, Alerts, Keys };
constexpr auto namesOf(SettingsPage /*tag*/) {
    return names("general", "sound", "alerts", "keys");
}

class SettingsDialog final : public Dialog {
public:
    explicit SettingsDialog(Settings& settings, SettingsPage page = SettingsPage::General)
        : settings_(settings), page_(page) {}

    void show(Ui& ui) override;

private:
    void takeGeneral(Ui& ui, Rect& rest);
    void takeSound(Ui& ui, Rect& rest);
    void resetPage();

    Settings& settings_;
    SettingsPage page_;
    PerEnum<SettingsPage, Scroller> scrollers_;
    Text note_; ///< What the last change of a key did to others.
};

} // namespace lw::ui
