/// What the screens share: the rules, the globe, and whatever is being played. It is their only way to the campaign.
#pragma once

#include "battle/battle.hpp"
#include "game/game.hpp"
#include "rules/ruleset.hpp"
#include "ui/globe/globe.hpp"

namespace lw::ui {

class Session {
public:
    /// Without a seed, every new game draws its own.
    Session(const campaign::World& world, Globe globe, std::optional<Seed> seed);

    const rules::Ruleset& rules() const { return *world_.rules; }
    const earth::Atlas& atlas() const { return *world_.atlas; }
    Globe& globe() { return globe_; }

    void startCampaign(const rules::Difficulty& difficulty);
    void startScenario(const rules::ScenarioRule& scenario);
    Result<> load(const std::filesystem::path& file);
    Result<> save(const std::filesystem::path& file);
    void leave();

    /// Grows whenever a game begins or ends, so that screens of the last one are not kept.
    int edition() const { return edition_; }

    bool hasCampaign() const { return game_.has_value(); }
    bool hasUnsavedProgress() const { return unsaved_ && view_.standing == geoscape::Standing::Running; }
    std::string suggestedSaveName() const;

    /// Nothing unless a scenario is being played.
    Ref<rules::ScenarioRule> scenario() const { return scenario_; }
    battle::Battle& scenarioBattle() { return *scenarioBattle_; }

    // The rest is for a campaign.
    const campaign::Console& console() const { return *game_; }

    /// It changes only in `refreshView`, so a screen may submit a command while it walks the view.
    const campaign::PlayerView& view() const { return view_; }
    void refreshView();

    Result<> submit(const campaign::Command& command);

    /// Game time, or battle time while there is a battle.
    void advance(Duration elapsed);
    std::vector<geoscape::Notice> takeNotices() { return game_->takeNotices(); }
    std::vector<battle::Event> takeBattleEvents() { return game_->takeBattleEvents(); }

private:
    void begin(game::Game game);
    Seed nextSeed() const;

    campaign::World world_;
    Globe globe_;
    std::optional<Seed> seed_;
    int edition_ = 0;

    std::optional<game::Game> game_;
    campaign::PlayerView view_;
    bool viewIsStale_ = false;
    bool unsaved_ = false;

    Ref<rules::ScenarioRule> scenario_;
    std::optional<battle::Battle> scenarioBattle_;
};

} // namespace lw::ui
