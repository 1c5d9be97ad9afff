/// What the player is neglecting, as listed under "Needs attention".
#pragma once

#include "ui/screens/management/management.hpp"

namespace lw::ui {

struct Reminder {
    Text text;
    Destination destination; ///< Where it can be put right.
    bool critical = false;   ///< It can lose the campaign.

    Colour colour() const { return critical ? palette::danger : palette::warning; }
};

/// The critical ones come first. Those of a department that is delegated to the deputy are left out.
std::vector<Reminder> remindersOf(const Management& management);

} // namespace lw::ui
