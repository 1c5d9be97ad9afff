/// Flies to the destination in its orders.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

namespace lw::geoscape {

class MoveToPosition final : public MissionState {
public:
    static constexpr StateKind kind = StateKind::MoveToPosition;

    void enter(Flight& flight, const Airspace& /*sky*/) const override {
        flight.steer(flight.orders.destination, flight.workingSpeed());
    }

    Outcome onDestinationReached() const override { return Outcome::Arrived; }
    Outcome onFuelLow() const override { return Outcome::BreakOff; }
    Outcome onDogfightStarted() const override { return Outcome::Attacked; }
};

} // namespace lw::geoscape
