/// Flies to meet its prey, or straight at it if no meeting can be foreseen, until it is in weapon range.
#pragma once

#include "geoscape/craft/machine/interception.hpp"
#include "geoscape/craft/states/pursuit.hpp"

namespace lw::geoscape {

class Intercepting final : public Pursuit {
public:
    static constexpr StateKind kind = StateKind::Intercepting;

    void enter(Flight& flight, const Airspace& sky) const override {
        const auto prey = preyOf(flight, sky);
        flight.steer(prey ? lead(flight, *prey) : flight.orders.destination, speedOf(flight));
    }

    Outcome update(Flight& flight, const Airspace& sky) const override {
        const auto prey = preyOf(flight, sky);
        if (!prey) {
            return Outcome::Stay;
        }
        if (earth::isWithin(flight.position, prey->position, shadowRange) && !mayAttack(flight, *prey, sky)) {
            return Outcome::Hold;
        }
        flight.steer(lead(flight, *prey), speedOf(flight));
        return Outcome::Stay;
    }

    Outcome onInAttackRange() const override { return Outcome::Engage; }

private:
    static Kmh speedOf(const Flight& flight) { return flight.home ? flight.workingSpeed() : flight.topSpeed(); }

    static earth::Position lead(const Flight& flight, const Track& prey) {
        const auto& via = flight.orders.via;
        const earth::Position from = via.empty() ? flight.position : via.back();
        const Duration delay =
            via.empty() ? Duration::zero() : routeLength(flight.position, via, from) / speedOf(flight);
        const auto meeting = predictMeeting(from, speedOf(flight), prey, delay);
        return meeting ? meeting->place : prey.position;
    }
};

} // namespace lw::geoscape
