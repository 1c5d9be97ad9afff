/// A player's whole access to a campaign. The UI and the computer player are handed this and not the Campaign, so
/// they cannot reach what has not been detected.
#pragma once

#include "campaign/command.hpp"
#include "campaign/intelligence.hpp"
#include "campaign/player_view.hpp"
#include "core/result.hpp"

namespace lw::battle {
class Battle;
}

namespace lw::campaign {

class Console {
public:
    virtual ~Console() = default;

    virtual PlayerView view() const = 0;
    virtual Intelligence intelligence() const = 0;

    /// For an Intercept, Deploy, Patrol or Transfer whose craft and target exist, whether or not `check` allows it.
    virtual std::optional<Forecast> forecast(const Command& command) const = 0;

    /// The battle that is being fought or debriefed, or null.
    virtual const battle::Battle* battle() const = 0;

    /// The refusal says why, in words for the player.
    virtual Result<> check(const Command& command) const = 0;

    /// Checks, applies and records.
    virtual Result<> submit(const Command& command) = 0;
};

} // namespace lw::campaign
