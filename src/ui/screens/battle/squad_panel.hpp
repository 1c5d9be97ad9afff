/// The list of soldiers, and below it what the selected ones are doing, why, and the orders that they can be given.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/battle/battle_context.hpp"

namespace lw::ui::battlefield {

class SquadPanel {
public:
    static float width(Ui& ui);

    /// Returns where the soldier is whose row was clicked, if one was.
    std::optional<Spot> show(const BattleContext& context, Rect area);

private:
    Scroller list_;
};

} // namespace lw::ui::battlefield
