/// Where to fly in order to meet something that is moving.
#pragma once

#include "geoscape/craft/machine/airspace.hpp"

namespace lw::geoscape {

struct Meeting {
    earth::Position place;
    Duration after{};
};

/// The earliest meeting with prey that holds its course, if there is one before the prey has gone a quarter of the
/// way round the globe; no UFO flies straight for longer. The hunter leaves `from` after `delay`.
std::optional<Meeting> predictMeeting(earth::Position from, Kmh speed, const Track& prey, Duration delay = {});

} // namespace lw::geoscape
