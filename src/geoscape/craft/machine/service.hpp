/// The ground crew's work on an aircraft: fuel first, then ammunition, then the hull.
#pragma once

#include "geoscape/craft/machine/flight.hpp"

namespace lw::geoscape {

struct ServiceJob {
    Service service = Service::None;
    Duration takes{};
};

/// The next piece of work: a tenth of the tanks, a magazine or the hull.
ServiceJob nextJob(const Flight& flight);

void finishNextJob(Flight& flight);

} // namespace lw::geoscape
