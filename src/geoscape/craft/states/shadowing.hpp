/// Follows its prey from beyond weapon range until it may attack.
#pragma once

#include "geoscape/craft/states/pursuit.hpp"

namespace lw::geoscape {

class Shadowing final : public Pursuit {
public:
    static constexpr StateKind kind = StateKind::Shadowing;

    Outcome update(Flight& flight, const Airspace& sky) const override {
        const auto prey = preyOf(flight, sky);
        if (!prey) {
            return Outcome::Stay;
        }
        keepStation(flight, *prey, shadowRange);
        return mayAttack(flight, *prey, sky) ? Outcome::Found : Outcome::Stay;
    }
};

} // namespace lw::geoscape
