/// Circles its station, for the stay in its orders or as long as it can, and goes for enemies who come near.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

namespace lw::geoscape {

class Patrolling final : public MissionState {
public:
    static constexpr StateKind kind = StateKind::Patrolling;

    void enter(Flight& flight, const Airspace& sky) const override {
        flight.steer(flight.orders.destination, flight.workingSpeed());
        flight.startStay(sky.now());
    }

    Outcome update(Flight& flight, const Airspace& sky) const override {
        if (flight.canFire() && flight.orders.engagement != Engagement::Never) {
            flight.orders.prey = sky.enemyNear(flight.position, flight.type->sensors);
        }
        return flight.orders.prey ? Outcome::Found : Outcome::Stay;
    }

    bool isWork() const override { return true; }

    Outcome onTimerFinished() const override { return Outcome::Done; }
    Outcome onFuelLow() const override { return Outcome::BreakOff; }
    Outcome onDogfightStarted() const override { return Outcome::Attacked; }
};

} // namespace lw::geoscape
