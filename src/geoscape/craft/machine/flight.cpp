#include "geoscape/craft/machine/flight.hpp"

#include "geoscape/common/clock.hpp"

#include <algorithm>
#include <utility>

namespace lw::geoscape {
namespace {

/// Circling burns fuel as if the aircraft flew at this share of its top speed. Even a badly damaged aircraft flies
/// faster than that, so the fuel for the leg home is always just its length.
constexpr double loiterBurn = 0.3;

} // namespace

Flight Flight::fresh(CraftId id, const rules::CraftType& type, earth::Position position) {
    Flight flight{
        .id = id, .type = type, .position = position, .previous = position, .goal = position, .fuel = type.range};
    for (const auto& weapon : type.weapons) {
        flight.mounts.push_back({weapon, weapon->rounds});
    }
    return flight;
}

void Flight::steer(earth::Position towards, Kmh speed) {
    posture = Posture::Airborne;
    goal = towards;
    throttle = speed;
}

void Flight::startStay(GameTime now) {
    if (orders.stay > Duration::zero()) {
        timer = now + orders.stay;
    }
}

void Flight::fly() {
    const earth::Position& next = orders.via.empty() ? goal : orders.via.front();
    Km step;
    bool arrived = position == next;
    if (!arrived) {
        if (const Km span = std::min(throttle, topSpeed()) * tickLength; span != stride.span) {
            stride = earth::Arc::of(span);
        }
        previous = position;
        position = earth::toward(previous, next, stride);
        arrived = position == next;
        step = arrived ? earth::distance(previous, next) : stride.span;
    }
    if (arrived && !orders.via.empty()) {
        passed.push_back(next);
        orders.via.erase(orders.via.begin());
    }
    if (home) {
        fuel = std::max(Km{}, fuel - std::max(step, type->speed * loiterBurn * tickLength));
    }
}

bool Flight::hasHadEnough() const {
    const double pilotsNerve = stance == Stance::Aggressive ? 0.8 : 0.5;
    return 1 - hullLeft() > (id.side == Side::Alien ? type->nerve : pilotsNerve);
}

Km Flight::preferredRange() const {
    constexpr Km pointBlank{2};
    // The prey may turn or speed up, so a pilot who stood at the very limit would fall out of range.
    constexpr double shareOfReach = 0.7;
    switch (stance) {
    case Stance::Aggressive: return pointBlank;
    case Stance::Cautious: return (canFire() ? reach() : attackRange) * shareOfReach;
    default: return attackRange * 1.15;
    }
}

bool Flight::isLowOnFuel() const {
    // isWithin is far cheaper than distance, and rules out nearly every case.
    constexpr Km margin{1};
    return home && !earth::isWithin(position, *home, fuel - fuelReserve(*type) - margin) &&
           fuel <= earth::distance(position, *home) + fuelReserve(*type);
}

Km Flight::reach() const {
    Km longest;
    for (const Mount& mount : mounts) {
        if (mount.rounds > 0) {
            longest = std::max(longest, mount.weapon->range);
        }
    }
    return longest;
}

Track Flight::track() const {
    if (!isAirborne() || hasArrived()) {
        const earth::Position ahead = earth::Position::along(position.vector() * 2 - previous.vector());
        return {position, earth::bearing(position, ahead), Kmh{}, isAirborne()};
    }
    const earth::Position next = orders.via.empty() ? goal : orders.via.front();
    return {position, earth::bearing(position, next), std::min(throttle, topSpeed()), true};
}

Km routeLength(earth::Position from, const std::vector<earth::Position>& via, earth::Position to) {
    Km length;
    for (const earth::Position waypoint : via) {
        length += earth::distance(std::exchange(from, waypoint), waypoint);
    }
    return length + earth::distance(from, to);
}

Km fuelReserve(const rules::CraftType& type) {
    // One tick outward both burns fuel and lengthens the way home, and the warning may come a tick late.
    return type.speed * (4 * tickLength);
}

} // namespace lw::geoscape
