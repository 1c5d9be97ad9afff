/// Flies home, back through the waypoints by which it came if it has the fuel.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

namespace lw::geoscape {

class ReturningToBase final : public MissionState {
public:
    static constexpr StateKind kind = StateKind::ReturningToBase;

    void enter(Flight& flight, const Airspace& /*sky*/) const override {
        const earth::Position home = flight.home.value_or(flight.position);
        flight.orders.via.assign(flight.passed.rbegin(), flight.passed.rend());
        flight.passed.clear();
        if (routeLength(flight.position, flight.orders.via, home) + fuelReserve(*flight.type) > flight.fuel) {
            flight.orders.via.clear();
        }
        flight.steer(home, flight.type->speed);
    }

    Outcome onDestinationReached() const override { return Outcome::Arrived; }
    Outcome onHomeLost() const override { return Outcome::Launch; }
};

} // namespace lw::geoscape
