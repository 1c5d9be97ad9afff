/// Fights. An attacker holds the range that its stance calls for; a defender, which has no prey, holds its course.
/// Dogfights fires the weapons.
#pragma once

#include "geoscape/craft/states/pursuit.hpp"

namespace lw::geoscape {

class Dogfighting final : public Pursuit {
public:
    static constexpr StateKind kind = StateKind::Dogfighting;

    Outcome update(Flight& flight, const Airspace& sky) const override {
        const auto prey = preyOf(flight, sky);
        if (flight.stance == Stance::Disengage || (prey && !flight.canFire())) {
            return Outcome::BreakOff;
        }
        if (prey) {
            keepStation(flight, *prey, flight.preferredRange());
        }
        return Outcome::Stay;
    }

    Outcome onPreyTrackingLost() const override { return Outcome::ChaseOver; }
    Outcome onDogfightFinished() const override { return Outcome::ChaseOver; }
};

} // namespace lw::geoscape
