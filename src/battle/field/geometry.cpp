#include "battle/field/geometry.hpp"

#include "core/maths.hpp"
#include "core/units.hpp"

namespace lw::battle {

Vec2 turned(Vec2 heading, double degrees) {
    const double angle = toRadians(Degrees{degrees});
    return heading * maths::cos(angle) + rightOf(heading) * maths::sin(angle);
}

} // namespace lw::battle
