/// What the screens share: the rules, the globe, and whatever is being played. It is their only way to the campaign.
#pragma once

#include "battle/battle.hpp"
#include "rules/installed_mods.hpp"
#include "save/save_folder.hpp"
#include "ui/screens/common/content.hpp"
#include "ui/settings/settings.hpp"

namespace lw::ui {

class Session {
public:
    /// Without a seed, every new game draws its own.
    Session(const earth::Atlas& atlas, Content content, rules::InstalledMods mods, save::SaveFolder saves,
            std::optional<Seed> seed);

    /// A campaign has the mods that it was begun with, so these two may change whenever `gameNumber` does.
    const rules::Ruleset& rules() const { return *content_.rules; }
    Globe& globe() const { return *content_.globe; }
    const earth::Atlas& atlas() const { return *atlas_; }

    Settings& settings() { return settings_; }
    const Settings& settings() const { return settings_; }
    const rules::InstalledMods& mods() const { return mods_; }
    const std::vector<std::filesystem::path>& modsInUse() const { return content_.mods; }

    /// Leaves any game, and makes these the mods of new ones. A failure changes nothing.
    rules::Checked<void> switchMods(std::span<const std::string> names);

    void startCampaign(const rules::Difficulty& difficulty, bool ironman = false);
    void startScenario(const rules::ScenarioRule& scenario);
    void startBattle(Text title, const battle::BattleSetup& setup);
    void leave();
    Seed nextSeed() const;

    /// With the mods that the save lists. A failure changes nothing. An ironman campaign that is open in another
    /// running copy of the game is refused.
    Result<> load(const std::filesystem::path& file);

    const save::SaveFolder& saves() const { return saves_; }
    Result<> saveNamed(std::string_view name);
    Result<> saveNext(save::SaveKind kind);

    /// Does nothing unless there is unsaved progress.
    Result<> saveBeforeLeaving();

    /// For when a save has been deleted, which may have been the only one of the running campaign.
    void markUnsaved() { unsaved_ = hasCampaign(); }

    void setThumbnail(save::Thumbnail thumbnail) { thumbnail_ = std::move(thumbnail); }
    const save::AutosavePolicy& autosavePolicy() const { return policy_; }
    /// Whether the campaign is open in another running copy, so that this one's automatic saves are numbered apart.
    bool isOpenElsewhere() const { return openElsewhere_; }

    /// Grows whenever a game begins or ends, so that screens of the last one are not kept.
    int gameNumber() const { return gameNumber_; }

    bool hasCampaign() const { return game_.has_value(); }

    /// The end of a campaign is not worth saving, except to close an ironman one.
    bool hasUnsavedProgress() const {
        return unsaved_ && (policy_.ironman || view_.standing == geoscape::Standing::Running);
    }
    std::string suggestedSaveName() const;

    /// A scenario is any battle that is fought on its own.
    bool hasScenario() const { return scenarioBattle_.has_value(); }
    const Text& scenarioTitle() const { return scenarioTitle_; }
    battle::Battle& scenarioBattle() { return *scenarioBattle_; }

    // The rest is for a campaign.
    const campaign::Console& console() const { return *game_; }

    /// It changes only in `refreshView`, so a screen may submit a command while it walks the view.
    const campaign::PlayerView& view() const { return view_; }
    void refreshView();

    campaign::Verdict submit(const campaign::Command& command);

    /// Game time, or battle time while there is a battle. Returns whether the clock stopped for the player.
    bool advance(Duration elapsed);
    std::vector<geoscape::Notice> takeNotices() { return game_->takeNotices(); }
    std::vector<game::DeputyOrder> takeDeputyOrders() { return game_->takeDeputyOrders(); }
    std::vector<battle::Event> takeBattleEvents() { return game_->takeBattleEvents(); }

private:
    void clear(Content content);
    void begin(game::Game game, Content content, save::AutosavePolicy policy, std::optional<FileLock> lock = {});
    Result<Content> contentFor(const save::Summary& summary) const;

    Ref<earth::Atlas> atlas_;
    rules::InstalledMods mods_;
    save::SaveFolder saves_;
    std::optional<Seed> seed_;
    Settings settings_;
    int gameNumber_ = 0;

    Content chosen_; ///< What new games begin with.
    Content content_;
    Content previous_; ///< The last game's screens refer to it until they have been replaced.

    std::optional<game::Game> game_;
    campaign::PlayerView view_;
    bool viewIsStale_ = false;
    bool unsaved_ = false;
    save::AutosavePolicy policy_;
    std::optional<FileLock> lock_; ///< The lock on that campaign's automatic saves.
    bool openElsewhere_ = false;
    save::Thumbnail thumbnail_;

    Text scenarioTitle_;
    std::optional<battle::Battle> scenarioBattle_;
};

} // namespace lw::ui
