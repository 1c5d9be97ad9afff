/// The strip along the top of the campaign's screens, with the menu at one end and the funds at the other.
#pragma once

#include "ui/kit/ui.hpp"

namespace lw::ui {

class Session;

inline constexpr float topBarHeight = 56;

/// Takes the bar from the top of `area`, and returns the room that is left in it. Escape opens the menu unless the
/// screen has taken that key first.
Rect takeTopBar(Ui& ui, Rect& area, Session& session);

} // namespace lw::ui
