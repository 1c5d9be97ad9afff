/// What the squad's observations sound like, from where the player is looking.
#pragma once

#include "battle/comms/events.hpp"
#include "ui/battlefield/scene.hpp"
#include "ui/kit/ui.hpp"

#include <span>

namespace lw::ui::battlefield {

/// `events` are those of the ticks that have just run.
void playBattleSounds(Ui& ui, std::span<const battle::Event> events, const FieldScene& scene,
                      FieldProjection projection);

Ambience ambienceOf(const battle::BattleView& view);

} // namespace lw::ui::battlefield
