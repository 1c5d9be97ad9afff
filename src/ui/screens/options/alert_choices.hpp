/// The page of the settings that says what each kind of notice does.
#pragma once

#include "ui/kit/ui.hpp"
#include "ui/settings/settings.hpp"

#include <span>

namespace lw::ui {

struct AlertChoice {
    geoscape::NoticeKind kind{};
    Phrase words;
    Phrase heading; ///< Set only on the first of each group.
};

/// Every kind but those that bring a screen of their own: a battle, and the end of the campaign.
std::span<const AlertChoice> alertChoices();

void takeAlertChoices(Ui& ui, Rect& rest, Urgencies& urgencies);

} // namespace lw::ui
