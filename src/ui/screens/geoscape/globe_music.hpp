/// Picks the music of the globe.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/sounds.hpp"

namespace lw::ui {

class GlobeMusic {
public:
    /// A threat is heard for a while after it has passed, so that a fast clock does not make the music flutter.
    Music musicFor(const campaign::PlayerView& view, bool watchingFight, Duration elapsed);

private:
    Duration uneasyFor_{};
};

} // namespace lw::ui
