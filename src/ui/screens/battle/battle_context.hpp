/// What every part of the battle screen works with on a pass, and its one way to give an order.
#pragma once

#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/battle/aim.hpp"
#include "ui/screens/battle/message_feed.hpp"
#include "ui/screens/common/battle_host.hpp"

namespace lw::ui::battlefield {

struct BattleContext {
    Ui& ui;
    BattleHost& host;
    FieldScene& scene;
    MessageFeed& messages;
    std::optional<Aim>& aim; ///< The order that the next click on the field will give.

    /// Returns whether it was accepted. A refusal is shown in the message feed.
    bool give(const battle::Order& order) const;

    /// Disabled, with the battle's reason, unless the order can be given.
    void orderButton(Rect area, Button spec, const battle::Order& order) const;
    void aimButton(Rect area, Button spec, Aim chosen) const;

    /// Selects these soldiers alone. With Shift it adds them, or drops them if all are selected already.
    void select(const Team& team) const;
};

} // namespace lw::ui::battlefield
