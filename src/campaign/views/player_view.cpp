#include "campaign/views/player_view.hpp"

#include "earth/sun.hpp"

namespace lw::campaign {

bool isNightAt(earth::Position place, GameTime time) {
    constexpr Degrees endOfCivilTwilight{-6};
    return earth::sunElevation(place, time) < endOfCivilTwilight;
}

} // namespace lw::campaign
