/// Keeps beside its ward, and goes for any enemy who comes near it. Over a ward that has landed, it waits for the stay
/// in its orders.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

namespace lw::geoscape {

class Escorting final : public MissionState {
public:
    static constexpr StateKind kind = StateKind::Escorting;

    void enter(Flight& flight, const Airspace& /*sky*/) const override { flight.steer(flight.position, Kmh{}); }

    Outcome update(Flight& flight, const Airspace& sky) const override {
        const auto ward = flight.orders.ward ? sky.locate(*flight.orders.ward) : std::nullopt;
        if (!ward || flight.timer.value_or(GameTime::max()) <= sky.now()) {
            return Outcome::Done;
        }
        if (!ward->airborne && !flight.timer) {
            flight.startStay(sky.now());
        }
        flight.steer(ward->position, flight.topSpeed());
        flight.orders.prey = flight.canFire() ? sky.enemyNear(ward->position, guardedRange) : std::nullopt;
        return flight.orders.prey ? Outcome::Found : Outcome::Stay;
    }

    Outcome onFuelLow() const override { return Outcome::BreakOff; }

private:
    static constexpr Km guardedRange{300};
};

} // namespace lw::geoscape
