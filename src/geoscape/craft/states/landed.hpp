/// Stands on the ground for the stay in its orders, or until its battle is over.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

namespace lw::geoscape {

class Landed final : public MissionState {
public:
    static constexpr StateKind kind = StateKind::Landed;

    void enter(Flight& flight, const Airspace& sky) const override {
        flight.posture = Posture::Landed;
        flight.startStay(sky.now());
    }

    bool isWork() const override { return true; }

    Outcome onTimerFinished() const override { return Outcome::Done; }
};

} // namespace lw::geoscape
