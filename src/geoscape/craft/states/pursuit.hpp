/// What the states that follow prey have in common.
#pragma once

#include "geoscape/common/clock.hpp"
#include "geoscape/craft/machine/mission_state.hpp"

namespace lw::geoscape {

class Pursuit : public MissionState {
public:
    bool keepsPrey() const override { return true; }

    Outcome onFuelLow() const override { return Outcome::BreakOff; }
    Outcome onPreyGone() const override { return Outcome::ChaseOver; }
    Outcome onPreyTrackingLost() const override { return Outcome::LostTrack; }

protected:
    /// Far enough from the prey not to start a fight.
    static constexpr Km shadowRange = attackRange * 1.5;

    static std::optional<Track> preyOf(const Flight& flight, const Airspace& sky) {
        return flight.orders.prey ? sky.track(*flight.orders.prey) : std::nullopt;
    }

    static bool mayAttack(const Flight& flight, const Track& prey, const Airspace& sky) {
        const Engagement engagement = flight.orders.engagement;
        return prey.airborne && flight.canFire() &&
               (engagement == Engagement::AtOnce || (engagement == Engagement::OverLand && sky.isLand(prey.position)));
    }

    /// Steers for the nearest place that is `gap` from where the prey will be when this tick ends.
    static void keepStation(Flight& flight, const Track& prey, Km gap) {
        flight.orders.via.clear();

        const earth::Position ahead = prey.after(tickLength);
        flight.steer(earth::travel(ahead, earth::bearing(ahead, flight.position), gap), flight.topSpeed());
    }
};

} // namespace lw::geoscape
