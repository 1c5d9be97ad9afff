/// Stands in its hangar while it is refuelled, rearmed and repaired.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"
#include "geoscape/craft/machine/service.hpp"

namespace lw::geoscape {

class InBase final : public MissionState {
public:
    static constexpr StateKind kind = StateKind::InBase;

    void enter(Flight& flight, const Airspace& sky) const override {
        flight.posture = Posture::Docked;
        flight.passed.clear();
        scheduleJob(flight, sky);
    }

    Outcome update(Flight& flight, const Airspace& sky) const override {
        if (flight.timer && sky.now() >= *flight.timer) {
            finishNextJob(flight);
            scheduleJob(flight, sky);
        }
        return Outcome::Stay;
    }

private:
    static void scheduleJob(Flight& flight, const Airspace& sky) {
        const ServiceJob job = nextJob(flight);
        flight.timer = job.service == Service::None ? std::nullopt : std::optional(sky.now() + job.takes);
    }
};

} // namespace lw::geoscape
