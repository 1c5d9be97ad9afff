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
        if (flight.stance == Stance::Disengage || (prey && !flight.reach())) {
            return Outcome::BreakOff;
        }
        if (prey) {
            keepStation(flight, *prey, preferredRange(flight));
        }
        return Outcome::Stay;
    }

    Outcome onPreyTrackingLost() const override { return Outcome::ChaseOver; }
    Outcome onDogfightFinished() const override { return Outcome::ChaseOver; }

private:
    static Km preferredRange(const Flight& flight) {
        constexpr Km pointBlank{2};
        // The prey moves too, so a pilot who stood at the very limit would fall out of range.
        constexpr double shareOfReach = 0.7;
        switch (flight.stance) {
        case Stance::Aggressive: return pointBlank;
        case Stance::Cautious: return flight.reach().value_or(attackRange) * shareOfReach;
        default: return attackRange * 1.15;
        }
    }
};

} // namespace lw::geoscape
