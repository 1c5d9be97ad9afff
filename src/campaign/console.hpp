/// A player's whole access to a campaign. The UI and the computer player are handed this and not the Campaign, so
/// they cannot reach what has not been detected.
#pragma once

#include "campaign/commands/command.hpp"
#include "campaign/commands/refusal.hpp"
#include "campaign/views/accounts.hpp"
#include "campaign/views/intelligence.hpp"
#include "campaign/views/inventory.hpp"
#include "campaign/views/outlook.hpp"
#include "campaign/views/people.hpp"
#include "campaign/views/player_view.hpp"
#include "campaign/views/science.hpp"
#include "geoscape/common/spoils.hpp"

namespace lw::battle {
class Battle;
}

namespace lw::campaign {

class Console {
public:
    virtual ~Console() = default;

    virtual PlayerView view() const = 0;
    virtual Intelligence intelligence() const = 0;
    virtual Inventory inventory() const = 0;
    virtual People people() const = 0;
    virtual Science science() const = 0;
    virtual Accounts accounts() const = 0;
    virtual Outlook outlook() const = 0;

    /// What closing the debriefing will bring. Nothing unless a battle has finished.
    virtual std::optional<geoscape::Spoils> spoils() const = 0;

    /// All that the command would take from the funds, whether or not `check` allows it. Negative if it brings money
    /// in.
    virtual Money price(const Command& command) const = 0;

    /// For an Intercept, Deploy, Patrol or Transfer whose craft and target exist, whether or not `check` allows it.
    virtual std::optional<Forecast> forecast(const Command& command) const = 0;

    /// The same without the odds, which take forty trial fights.
    virtual std::optional<Forecast> forecastChase(const Intercept& command) const = 0;

    /// The battle that is being fought or debriefed, or null.
    virtual const battle::Battle* battle() const = 0;

    virtual Verdict check(const Command& command) const = 0;

    /// Checks, applies and records.
    virtual Verdict submit(const Command& command) = 0;
};

} // namespace lw::campaign
