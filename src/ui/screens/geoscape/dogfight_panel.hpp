/// The live view of a dogfight, in which the player sets each pilot's stance.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/ui.hpp"
#include "ui/screens/geoscape/dogfight_sky.hpp"

namespace lw::ui {

class Session;

enum class DogfightAnswer : std::uint8_t { None, Fight, LeaveToPilots };

class DogfightPanel {
public:
    /// At the bottom of `area`. While `paused` it has a button to resume, unless an alert has `held` the clock.
    DogfightAnswer show(Ui& ui, Rect area, Session& session, const campaign::DogfightView& fight, bool paused,
                        bool held);

    /// The fall of whatever was shot down, with no controls. False once that is over.
    bool showAftermath(Ui& ui, Session& session);

private:
    bool showPilot(Ui& ui, Rect area, Session& session, const campaign::DogfightView& fight);

    DogfightSky sky_;
    Rect skyArea_;
    geoscape::CraftId pilot_; ///< Whose stance the buttons set.
};

} // namespace lw::ui
