/// One tactical battle, from the landing to the result. The same setup and orders always give the same battle.
#pragma once

#include "battle/comms/events.hpp"
#include "battle/order.hpp"
#include "battle/result.hpp"
#include "battle/setup.hpp"
#include "battle/view.hpp"
#include "core/result.hpp"

namespace lw::battle {

class Battle {
public:
    /// Only for loading into.
    Battle() = default;
    Battle(const rules::BattleRules& rules, const BattleSetup& setup);

    /// Runs `tickLength` of the battle, unless it has finished.
    void tick();

    Duration elapsed() const;
    bool finished() const;

    /// Only once it has finished.
    BattleResult result() const;

    /// The refusal says why, in words for the player.
    Result<> check(const Order& order) const;

    /// Changes nothing if `check` refuses.
    Result<> apply(const Order& order);

    /// What has happened since this was last called. Events are not saved.
    std::vector<Event> takeEvents();

    BattleView view() const;

    void serialize(auto& archive, unsigned version);
};

} // namespace lw::battle
