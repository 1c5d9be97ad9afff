/// The first screen: a new campaign, a saved one, a scenario, or the mods.
#pragma once

#include "rules/geo/geo_rules.hpp"
#include "ui/kit/screen.hpp"
#include "ui/screens/common/save_list.hpp"
#include "ui/screens/title/turning_earth.hpp"

namespace lw::ui {

class Session;

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Session& session);
    void show(Ui& ui) override;

private:
    void findLatest();
    void continueLatest(Ui& ui);
    void takeNewCampaign(Ui& ui, Rect& column);
    void showModWarnings(Ui& ui, Rect form) const;

    /// Room for the longest description of a difficulty, so that the buttons stay put when another is chosen.
    float descriptionHeight(Ui& ui, float width) const;

    Session& session_;
    TurningEarth earth_;
    Ref<rules::Difficulty> difficulty_;
    bool ironman_ = false;
    std::vector<Error> modWarnings_;
    std::optional<SaveEntry> latest_;
    std::optional<SaveEntry> unreadableNewer_; ///< The newest save, if it cannot be read and `latest_` is an older one.
};

} // namespace lw::ui
