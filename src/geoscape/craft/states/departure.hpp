/// The two straight runs with which a UFO leaves: flat out while it flees, then at its working speed while it climbs.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

namespace lw::geoscape {

class StraightRun : public MissionState {
public:
    Outcome onTimerFinished() const override { return Outcome::Done; }

protected:
    static void run(Flight& flight, Kmh speed, GameTime until) {
        const Degrees heading = flight.track().heading;
        flight.orders.via.clear();
        flight.steer(earth::travel(flight.position, heading, earth::halfwayRound / 2), speed);
        flight.timer = until;
    }
};

class Fleeing final : public StraightRun {
public:
    static constexpr StateKind kind = StateKind::Fleeing;

    void enter(Flight& flight, const Airspace& sky) const override {
        run(flight, flight.type->speed, sky.now() + 15min);
    }
};

class LeavingEarth final : public StraightRun {
public:
    static constexpr StateKind kind = StateKind::LeavingEarth;

    void enter(Flight& flight, const Airspace& sky) const override {
        run(flight, flight.type->cruise, sky.now() + 20min);
    }
};

} // namespace lw::geoscape
