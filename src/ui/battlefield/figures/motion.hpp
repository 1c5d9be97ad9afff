/// What a figure's body is doing at one instant.
#pragma once

#include "ui/kit/paint/geometry.hpp"

namespace lw::ui::battlefield {

/// Unless it says otherwise, a member runs from 0 to 1, and says how far the body has gone into that posture.
struct Motion {
    float crouched = 0;
    float prone = 0;
    float fallen = 0;
    float surrendered = 0;
    float aiming = 0;
    float onLadder = 0;
    float dragging = 0;
    float dragged = 0;

    float recoil = 0;
    float throwing = 0;    ///< How far through a throw it is. 0 when there is none.
    float shouldering = 0; ///< A rocket launcher.

    float speedMps = 0;
    float strideRadians = 0; ///< A full turn is a step with each foot.
    Point way{1, 0};         ///< In which it moves: x ahead, and y to the right.
    unsigned variant = 0;    ///< So that no two neighbours fall alike.
};

} // namespace lw::ui::battlefield
