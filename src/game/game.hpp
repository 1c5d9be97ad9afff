/// A campaign, its computer player and its recording: all that a save holds.
#pragma once

#include "battle/comms/events.hpp"
#include "campaign/console.hpp"
#include "campaign/static_data.hpp"
#include "campaign/views/mind_view.hpp"
#include "commander/commander_kind.hpp"
#include "geoscape/common/notice.hpp"

#include <memory>

namespace lw::campaign {
class Campaign;
} // namespace lw::campaign
namespace lw::geoscape {
struct AlienEvent;
}

namespace lw::game {

struct GameState;

struct StateHash {
    std::uint64_t value = 0;

    friend bool operator==(StateHash, StateHash) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, value); }
};

/// A command that a delegated department gave.
struct DeputyOrder {
    GameTime time;
    campaign::Command command;
    Money price; ///< Negative if it brought money in.
};

/// A campaign as the text that a save would hold of it.
struct Snapshot {
    std::string text;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, text); }
};

/// These need the archives of the layer above, which hands them down.
using Hasher = StateHash (*)(const campaign::Campaign&);
using Snapshotter = Snapshot (*)(const campaign::Campaign&);

class Game final : public campaign::Console {
public:
    /// save::newGame and save::loadGame call this.
    Game(const campaign::StaticData& staticData, std::unique_ptr<GameState> state, Hasher hasher,
         Snapshotter snapshotter);
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game() override;

    /// Called every frame with game time, or battle time while there is a battle. Returns whether the clock stopped
    /// for the player: on a notice that `stopsTheClock`, or because the battle has finished.
    bool update(Duration elapsed, GameTime notPast = GameTime::max());

    campaign::PlayerView view() const override;
    campaign::Intelligence intelligence() const override;
    campaign::Inventory inventory() const override;
    campaign::People people() const override;
    campaign::Science science() const override;
    campaign::Accounts accounts() const override;
    campaign::Outlook outlook() const override;
    std::optional<geoscape::Spoils> spoils() const override;
    Money price(const campaign::Command& command) const override;
    std::optional<campaign::Forecast> forecast(const campaign::Command& command) const override;
    std::optional<campaign::Forecast> forecastChase(const campaign::Intercept& command) const override;
    const battle::Battle* battle() const override;
    campaign::Verdict check(const campaign::Command& command) const override;
    campaign::Verdict submit(const campaign::Command& command) override;

    /// Hands the campaign to a computer player, which acts at once, or back to the person at the screen.
    void setCommander(commander::CommanderKind kind);
    /// How a computer player has its battles fought.
    void setTactic(battle::Tactic tactic);
    /// Drops the recording so far, and goes on recording from a snapshot of this moment.
    void restartRecording();

    GameTime now() const;

    StateHash hash() const;

    /// For someone who only watches. It is no part of the Console.
    campaign::MindView mind() const;

    /// What has happened since the last call.
    std::vector<geoscape::Notice> takeNotices();
    std::vector<battle::Event> takeBattleEvents();    ///< Those that the squad observed.
    std::vector<battle::Event> takeAllBattleEvents(); ///< For traces.
    std::vector<DeputyOrder> takeDeputyOrders() { return std::exchange(deputyOrders_, {}); }

    /// For saves, traces and reports. Using it takes game/game_state.hpp, which the UI may not include.
    const GameState& state() const { return *state_; }
    std::vector<geoscape::AlienEvent> takeAlienEvents();
    const campaign::StaticData& staticData() const { return staticData_; }

private:
    void recordMidnight();
    void letCommanderAct();

    campaign::StaticData staticData_;
    std::unique_ptr<GameState> state_;
    Hasher hasher_;
    Snapshotter snapshotter_;
    bool deputyIsActing_ = false;
    std::vector<DeputyOrder> deputyOrders_;
};

} // namespace lw::game
