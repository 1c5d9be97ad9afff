/// One campaign: the geoscape and the battle being fought, if there is one. The geoscape waits while a battle lasts.
#pragma once

#include "battle/battle.hpp"
#include "campaign/commands/command.hpp"
#include "campaign/commands/refusal.hpp"
#include "campaign/static_data.hpp"
#include "geoscape/common/spoils.hpp"
#include "geoscape/geo_data.hpp"

namespace lw::campaign {

/// A point in a campaign, exact enough to put a recorded command back.
struct Moment {
    GameTime time;
    Duration intoBattle{};

    friend auto operator<=>(const Moment&, const Moment&) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, time, intoBattle); }
};

class Campaign {
public:
    /// Only for loading into.
    Campaign() = default;
    Campaign(const StaticData& staticData, const geoscape::Setup& setup);

    /// Banks `elapsed` and runs whole ticks: those of the battle if there is one, and otherwise those of the geoscape,
    /// which halts at `notPast` with the rest still banked. Returns whether the player is needed.
    bool update(Duration elapsed, GameTime notPast = GameTime::max());

    Verdict check(const Command& command) const;

    /// Changes nothing if `check` refuses.
    Verdict apply(const Command& command);

    Moment moment() const;
    const geoscape::Theatre& theatre() const { return geo_.theatre(); }

    /// Whether `update` can do anything: there is a base, the campaign is not over, and no debriefing is open.
    bool isRunning() const { return battle_ ? !battle_->finished() : geo_.isRunning(); }

    /// Null if there is none. A finished battle stays until ConcludeBattle.
    const battle::Battle* battle() const { return battle_ ? &*battle_ : nullptr; }

    /// What ConcludeBattle will bring. Nothing unless a battle has finished.
    std::optional<geoscape::Spoils> spoils() const;

    /// What has happened since the last call. None of it is saved.
    std::vector<geoscape::Notice> takeNotices() { return geo_.takeNotices(); }
    std::vector<geoscape::AlienEvent> takeAlienEvents() { return geo_.takeAlienEvents(); }
    std::vector<battle::Event> takeBattleEvents();

    /// Completes the migration of a save of format 1 that was made without mods.
    void recallBaseGamePurchases();

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, battleRules_, geo_, battleSeeds_, battle_);
        checkLoaded(battle_.has_value() == theatre().encounter.has_value(), "a battle does not match its site");
    }

private:
    bool updateBattle(Duration elapsed);
    void openBattleIfDue();
    void concludeBattle(const ConcludeBattle& command);

    Ref<rules::BattleRules> battleRules_;
    geoscape::GeoData geo_;
    Random battleSeeds_;
    std::optional<battle::Battle> battle_;
    Duration bankedForBattle_{};
    std::vector<battle::Event> unreadOfLastBattle_;
};

} // namespace lw::campaign
