/// The bar across the top: the menu, the title and the clock, and the controls of time.
#pragma once

#include "ui/screens/battle/battle_context.hpp"
#include "ui/screens/battle/playback.hpp"

namespace lw::ui::battlefield {

void showTimeBar(const BattleContext& context, Rect area, Playback& playback);

/// Says that the battle is paused, and what for, at the top of `area` and clear of `card`. Returns the part that it
/// covers.
Rect showPause(Ui& ui, Rect area, Rect card, const Playback& playback);

} // namespace lw::ui::battlefield
