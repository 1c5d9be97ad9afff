/// For what moves in whole steps: adds up the fractions of a notch that a touchpad sends.
#pragma once

#include <cmath>

namespace lw::ui {

class WheelSteps {
public:
    /// Returns the steps that this turn completes, and keeps the rest.
    int add(float notches) {
        // Ten tenths must make a step, however they are rounded.
        constexpr float slack = 1e-3F;
        rest_ += notches;
        const float steps = std::trunc(rest_ + std::copysign(slack, rest_));
        rest_ -= steps;
        return static_cast<int>(steps);
    }

private:
    float rest_ = 0;
};

} // namespace lw::ui
