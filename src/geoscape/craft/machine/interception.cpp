#include "geoscape/craft/machine/interception.hpp"

#include <algorithm>

namespace lw::geoscape {

std::optional<Meeting> predictMeeting(earth::Position from, Kmh speed, const Track& prey, Duration delay) {
    const earth::GreatCircle route(prey.position, prey.heading);
    const Duration horizon = prey.speed > Kmh{1} ? earth::halfwayRound / 2 / prey.speed : Duration::max();
    const Kmh fastestClosing = speed + prey.speed;

    // The gap cannot close faster than the two speeds together, so these steps never skip an earlier meeting. The
    // least step bounds the work when the gap closes slowly.
    Duration span = delay;
    while (span <= horizon) {
        const earth::Position place = route.after(prey.speed * span);
        const Km gap = earth::distance(from, place) - speed * (span - delay);
        if (gap < Km{1}) {
            return Meeting{place, span};
        }
        span += std::max({gap / fastestClosing, span / 100, Duration(1s)});
    }
    return std::nullopt;
}

} // namespace lw::geoscape
