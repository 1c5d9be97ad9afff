/// The way by which a UFO comes to its work.
#pragma once

#include "geoscape/alien/tasks/task_context.hpp"
#include "geoscape/craft/machine/flight.hpp"

namespace lw::geoscape {

struct FlightPlan {
    earth::Position entry; ///< Where it comes down from orbit, or the outpost from which it takes off.
    Orders orders;

    Km length() const { return routeLength(entry, orders.via, orders.destination); }
};

/// A route with one bend: from an outpost if one is near, and otherwise the least risky of a few from orbit.
FlightPlan planApproach(TaskContext& context, earth::Position destination);

/// Slows those with less far to go, so that all arrive at the same moment.
void arriveTogether(std::span<FlightPlan> plans, Kmh fastest);

} // namespace lw::geoscape
