/// The bar of finer orders, which lies over the foot of the field: arcs, doors, go-codes and the player's own teams.
#pragma once

#include "ui/screens/battle/battle_context.hpp"

namespace lw::ui::battlefield {

class StepBar {
public:
    /// In the bottom right corner of `area`. Returns the part that it covers, which is nothing while it has nothing to
    /// offer.
    Rect show(const BattleContext& context, Rect area);

    /// Whether steps are being queued, by its switch or by Shift.
    bool queues(const Ui& ui) const { return queueing_ || ui.shiftIsDown(); }

private:
    bool queueing_ = false;
};

} // namespace lw::ui::battlefield
