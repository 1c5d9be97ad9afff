#include "geoscape/alien/tasks/flight_plan.hpp"

namespace lw::geoscape {
namespace {

constexpr Km outpostReach{2500};

/// UFOs do not launch from an outpost to a place this near, since that would reveal the outpost.
constexpr Km outpostDoorstep{600};

FlightPlan planFromOrbit(Random& random, earth::Position destination) {
    const Degrees course{random.between(0, 360)};
    const earth::Position bend = earth::travel(destination, course, Km{random.between(900, 1800)});
    const Degrees onward = earth::bearing(bend, destination) + Degrees{random.between(120, 240)};
    return {earth::travel(bend, onward, Km{random.between(1500, 2500)}), {.destination = destination, .via = {bend}}};
}

} // namespace

FlightPlan planApproach(TaskContext& context, earth::Position destination) {
    const auto riskOf = [&](const FlightPlan& plan) {
        return context.heededRisk(plan.entry) + context.heededRisk(plan.orders.via.front());
    };
    constexpr int routesCompared = 3;
    FlightPlan safest = planFromOrbit(context.random, destination);
    for (int i = 1; i < routesCompared; ++i) {
        if (FlightPlan plan = planFromOrbit(context.random, destination); riskOf(plan) < riskOf(safest)) {
            safest = std::move(plan);
        }
    }
    for (const Outpost& outpost : context.assets.outposts) {
        const Km gap = earth::distance(outpost.position, destination);
        if (gap >= outpostDoorstep && gap <= outpostReach) {
            safest.entry = outpost.position;
        }
    }
    return safest;
}

void arriveTogether(std::span<FlightPlan> plans, Kmh fastest) {
    const Km longest = std::ranges::max_element(plans, {}, &FlightPlan::length)->length();
    for (FlightPlan& plan : plans) {
        plan.orders.pace = fastest * (plan.length() / longest);
    }
}

} // namespace lw::geoscape
