/// Flies to its destination and criss-crosses the ground there for the stay in its orders, or until its prey shows
/// again.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

namespace lw::geoscape {

class Searching final : public MissionState {
public:
    static constexpr StateKind kind = StateKind::Searching;

    void enter(Flight& flight, const Airspace& /*sky*/) const override {
        if (flight.orders.prey) {
            // Lost prey is likeliest to be where it was going to be met.
            flight.orders.destination = flight.goal;
        }
        flight.steer(flight.orders.destination, flight.workingSpeed());
    }

    Outcome update(Flight& flight, const Airspace& sky) const override {
        if (flight.orders.prey && sky.locate(*flight.orders.prey)) {
            return Outcome::Found;
        }
        if (flight.hasArrived()) {
            if (!flight.timer) {
                flight.startStay(sky.now());
            }
            // Chords a golden angle apart cover a disc evenly and never repeat.
            constexpr Degrees turn{137.5};
            const earth::Position centre = flight.orders.destination;
            const Degrees next = earth::bearing(centre, flight.position) + turn;
            flight.steer(earth::travel(centre, next, flight.orders.radius), flight.workingSpeed());
        }
        return Outcome::Stay;
    }

    bool keepsPrey() const override { return true; }
    bool isWork() const override { return true; }

    Outcome onTimerFinished() const override { return Outcome::Done; }
    Outcome onFuelLow() const override { return Outcome::BreakOff; }
    Outcome onDogfightStarted() const override { return Outcome::Attacked; }
};

} // namespace lw::geoscape
