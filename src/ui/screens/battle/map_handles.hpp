/// The marks on the field that can be clicked or dragged: the briefing's zones and objectives, and queued steps.
#pragma once

#include "ui/screens/battle/battle_context.hpp"

namespace lw::ui::battlefield {

/// A click on a zone lands there, and one on an objective puts it first.
void showBriefingHandles(const BattleContext& context, FieldProjection projection);

/// Each step of the selected can be dragged to `pointed`, clicked to change its pace, or right-clicked to drop it.
/// Returns whether one is held.
bool showStepHandles(const BattleContext& context, FieldProjection projection, Spot pointed);

/// Where each would go, if the order is one of steps and can be given.
void showPreview(const BattleContext& context, FieldProjection projection, const battle::Order& order);

} // namespace lw::ui::battlefield
