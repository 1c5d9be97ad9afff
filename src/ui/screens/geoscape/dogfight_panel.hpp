/// The live view of a dogfight, in which the player sets each pilot's stance.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/ui.hpp"

#include <map>

namespace lw::ui {

class Session;

enum class DogfightAnswer : std::uint8_t { None, Fight, LeaveToPilots };

class DogfightPanel {
public:
    /// At the bottom of `area`. While `paused` it has a button to resume.
    DogfightAnswer show(Ui& ui, Rect area, Session& session, const campaign::DogfightView& fight, bool paused);

private:
    struct ShotAnimation {
        campaign::ShotView shot;
        float progress = 0; ///< It lands at 1, and its burst has faded by 2.
    };

    void animate(Ui& ui, const campaign::DogfightView& fight);
    void paintSky(Ui& ui, Rect sky, const campaign::PlayerView& view, const campaign::DogfightView& fight);
    bool showPilot(Ui& ui, Rect area, Session& session, const campaign::DogfightView& fight);

    std::map<geoscape::CraftId, double> shownGapsKm_; ///< Smoothed, since the true gaps jump once a tick.
    std::vector<ShotAnimation> shots_;
    std::optional<GameTime> lastShot_;
    geoscape::CraftId pilot_; ///< Whose stance the buttons set.
    float cloudOffset_ = 0;   ///< How far the clouds have streamed past.
};

} // namespace lw::ui
