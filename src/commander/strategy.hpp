/// How a computer player plays. It has only what a person has: a Console, and the rules.
#pragma once

#include "battle/order.hpp"
#include "battle/view.hpp"
#include "campaign/console.hpp"
#include "campaign/static_data.hpp"
#include "commander/commander_kind.hpp"

#include <memory>

namespace lw::commander {

/// One moment at which a player may act on the globe. The view is as of its start.
struct Turn {
    campaign::Console& console;
    const campaign::PlayerView& view;
    const campaign::StaticData& world;
    const rules::CommanderRules& policies;

    bool isOnBeat(Duration period) const { return view.now.time_since_epoch() % period == Duration::zero(); }
};

class Strategy {
public:
    virtual ~Strategy() = default;

    /// The weights and reserves by which it judges.
    virtual const rules::CommanderRules& policies(const rules::GeoRules& rules) const { return rules.commander; }

    /// Called each hour and whenever the clock stops, once there is a base.
    virtual void act(const Turn& turn) const = 0;

    /// The orders with which it opens a battle. With none, the Leader decides.
    virtual std::vector<battle::Order> openBattle(const battle::BattleView& /*briefing*/,
                                                  const rules::Ruleset& /*rules*/) const {
        return {};
    }
};

/// For a person it is the deputy, who sees to standing orders and to whatever is delegated.
std::unique_ptr<Strategy> strategyOf(CommanderKind kind);

} // namespace lw::commander
