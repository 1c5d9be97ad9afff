/// The first screen: a new campaign, a saved one, or a scenario.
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
    void takeNewCampaign(Ui& ui, Rect& column);

    Session& session_;
    TurningEarth earth_;
    Ref<rules::Difficulty> difficulty_;
    std::optional<SaveEntry> latest_;
};

} // namespace lw::ui
